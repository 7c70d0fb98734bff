//! The threads that think, shared fairly among consoles.
//!
//! A job is a series of steps. Each [`Priority`] has threads of its own, so that no job waits for the end of a less
//! urgent step. Between two steps a thread turns to the job of the console that has had the least time so far. Threads
//! start when they are first needed.

use std::{
    num::NonZero,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering},
        mpsc::channel,
    },
    thread,
    time::{Duration, Instant},
};

use parking_lot::{Condvar, Mutex};
use players::{Request, Stop};

use crate::containment;

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The computer's move in a game.
    Move,
    /// Somebody waits for it: a hint, or the check of an answer.
    Awaited,
    /// It fills in while the person does something else: a review, an analysis.
    Background,
}

const PRIORITIES: usize = 3;

impl Priority {
    /// Advice that nobody is to read is for a move to play.
    pub fn of(request: &Request) -> Self {
        if request.explain { Self::Awaited } else { Self::Move }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Again,
    Done,
}

/// How a guest's jobs are kept from harming anybody else.
pub struct GuestLimits {
    /// A step that takes longer is told to stop.
    pub longest_step: Duration,
    /// Called when a step has panicked.
    pub on_panic: Box<dyn Fn() + Send + Sync>,
}

struct Share {
    /// For each priority.
    used_microseconds: [AtomicU64; PRIORITIES],
    limits: Option<GuestLimits>,
}

struct Task {
    id: u64,
    share: Arc<Share>,
    work: Box<dyn FnMut(&Stop) -> Step + Send>,
}

struct Running {
    id: u64,
    priority: Priority,
    stop: Stop,
    overdue: Option<Instant>,
    is_cancelled: bool,
}

/// The jobs of one priority that wait for a thread.
#[derive(Default)]
struct Queue {
    waiting: Vec<Task>,
    /// The time used by the share last served. An idle console cannot save up time below it.
    floor: u64,
    workers: usize,
}

#[derive(Default)]
struct State {
    queues: [Queue; PRIORITIES],
    running: Vec<Running>,
    last_id: u64,
    has_timekeeper: bool,
}

/// By default it has every core. Counting them reads several files, so that waits until one is wanted.
#[derive(Default)]
pub struct Pool {
    cores: OnceLock<usize>,
    state: Mutex<State>,
    has_work: [Condvar; PRIORITIES],
    has_started: Condvar,
}

impl Pool {
    pub fn new(cores: usize) -> Arc<Self> {
        Arc::new(Self { cores: cores.into(), ..Self::default() })
    }

    fn cores(&self) -> usize {
        *self.cores.get_or_init(all_cores)
    }

    /// One console's share, with limits if it is a guest's.
    pub fn share(self: &Arc<Self>, limits: Option<GuestLimits>) -> Jobs {
        Jobs { pool: Arc::clone(self), share: Arc::new(Share { used_microseconds: Default::default(), limits }) }
    }

    fn next_task(&self, priority: Priority) -> (Task, Stop) {
        let (mut state, at) = (self.state.lock(), priority as usize);
        self.has_work[at].wait_while(&mut state, |state| state.queues[at].waiting.is_empty());
        let (queue, used) =
            (&mut state.queues[at], |task: &Task| task.share.used_microseconds[at].load(Ordering::Relaxed));
        let first = (0..queue.waiting.len()).min_by_key(|&index| used(&queue.waiting[index])).unwrap_or(0);
        let (task, stop) = (queue.waiting.remove(first), Stop::default());
        let overdue = task.share.limits.as_ref().map(|limits| Instant::now() + limits.longest_step);
        queue.floor = queue.floor.max(used(&task));
        state.running.push(Running { id: task.id, priority, stop: stop.clone(), overdue, is_cancelled: false });
        self.has_started.notify_one();
        (task, stop)
    }

    fn work(&self, priority: Priority) {
        loop {
            let ((mut task, stop), started) = (self.next_task(priority), Instant::now());
            let step = match &task.share.limits {
                Some(limits) => {
                    give_way(priority);
                    containment::contain(|| (task.work)(&stop)).unwrap_or_else(|| {
                        (limits.on_panic)();
                        Step::Done
                    })
                }
                None => (task.work)(&stop),
            };
            let used = &task.share.used_microseconds[priority as usize];
            used.fetch_add(started.elapsed().as_micros() as u64, Ordering::Relaxed);
            let mut state = self.state.lock();
            let is_cancelled =
                state.running.extract_if(.., |running| running.id == task.id).any(|ran| ran.is_cancelled);
            if step == Step::Again && !is_cancelled {
                state.queues[priority as usize].waiting.push(task);
            }
        }
    }

    /// Stops each step of a guest when its time is up.
    fn keep_time(&self) {
        let mut state = self.state.lock();
        loop {
            let now = Instant::now();
            for running in &mut state.running {
                if running.overdue.take_if(|overdue| *overdue <= now).is_some() {
                    running.stop.raise();
                }
            }
            match state.running.iter().filter_map(|running| running.overdue).min() {
                Some(next) => _ = self.has_started.wait_until(&mut state, next),
                None => self.has_started.wait(&mut state),
            }
        }
    }
}

/// Lets the threads that answer keys, and those with more urgent jobs, have the cores first.
#[cfg(target_os = "linux")]
fn give_way(priority: Priority) {
    let niceness = match priority {
        Priority::Move => 5,
        Priority::Awaited => 12,
        Priority::Background => 19,
    };
    let _ = rustix::process::setpriority_process(None, niceness);
}

/// Only Linux gives each thread a niceness of its own.
#[cfg(not(target_os = "linux"))]
fn give_way(_: Priority) {}

/// A console's way into the pool.
#[derive(Clone)]
pub struct Jobs {
    pool: Arc<Pool>,
    share: Arc<Share>,
}

impl Jobs {
    /// Calls `work` until it is done, or the job is dropped. The stop that it is handed is raised when the job is
    /// dropped, and when a guest's step has used up its time; each step gets a new one.
    pub fn start(&self, priority: Priority, work: impl FnMut(&Stop) -> Step + Send + 'static) -> Job {
        self.enqueue(priority, Box::new(work))
    }

    /// It is not generic, so that it is compiled once.
    fn enqueue(&self, priority: Priority, work: Box<dyn FnMut(&Stop) -> Step + Send>) -> Job {
        let (state, at) = (&mut *self.pool.state.lock(), priority as usize);
        state.last_id += 1;
        let (id, queue, pool) = (state.last_id, &mut state.queues[at], || Arc::clone(&self.pool));
        self.share.used_microseconds[at].fetch_max(queue.floor, Ordering::Relaxed);
        queue.waiting.push(Task { id, share: Arc::clone(&self.share), work });
        let jobs = queue.waiting.len() + state.running.iter().filter(|running| running.priority == priority).count();
        // Two at least, so that one endless step never holds up all the others.
        if queue.workers < self.pool.cores().max(2).min(jobs) {
            let pool = pool();
            queue.workers += usize::from(thread::Builder::new().spawn(move || pool.work(priority)).is_ok());
        }
        if self.is_for_guest() && !state.has_timekeeper {
            let pool = pool();
            state.has_timekeeper = thread::Builder::new().spawn(move || pool.keep_time()).is_ok();
        }
        self.pool.has_work[at].notify_one();
        Job { pool: pool(), id }
    }

    /// Runs one step, and waits for it. `None` if it panicked.
    pub fn wait_at<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Option<T> {
        let ((sender, answer), mut work) = (channel(), Some(work));
        let _job = self.start(priority, move |stop| {
            let _ = work.take().map(|work| sender.send(work(stop)));
            Step::Done
        });
        answer.recv().ok()
    }

    /// Another share of the same pool.
    pub fn for_guest(&self, limits: GuestLimits) -> Self {
        self.pool.share(Some(limits))
    }

    /// How many jobs it pays to split one piece of work into.
    pub fn width(&self) -> usize {
        if self.is_for_guest() { 1 } else { self.pool.cores() }
    }

    /// How many threads one search may use: all cores but one, which stays free for the keys.
    pub fn search_threads(&self) -> usize {
        self.width().saturating_sub(1).max(1)
    }

    /// Whether this is a guest's share. Its jobs keep no player, with its tables, once they are done.
    pub fn is_for_guest(&self) -> bool {
        self.share.limits.is_some()
    }
}

/// Cancels its work when it is dropped.
#[must_use]
pub struct Job {
    pool: Arc<Pool>,
    id: u64,
}

impl Drop for Job {
    fn drop(&mut self) {
        let mut state = self.pool.state.lock();
        let queues = state.queues.iter_mut();
        let unstarted: Vec<Task> =
            queues.flat_map(|queue| queue.waiting.extract_if(.., |task| task.id == self.id)).collect();
        for running in state.running.iter_mut().filter(|running| running.id == self.id) {
            running.is_cancelled = true;
            running.stop.raise();
        }
        // The work may own other jobs, whose end needs the lock.
        drop(state);
        drop(unstarted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(milliseconds: u64, on_panic: impl Fn() + Send + Sync + 'static) -> Option<GuestLimits> {
        Some(GuestLimits { longest_step: Duration::from_millis(milliseconds), on_panic: Box::new(on_panic) })
    }

    fn until_stopped(stop: &Stop) {
        while !stop.is_raised() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn endless_jobs_of_other_guests_do_not_starve_a_newcomer() {
        let (pool, (sender, done)) = (Pool::new(2), channel());
        let endless = |_| {
            pool.share(limits(2, || ())).start(Priority::Awaited, |stop| {
                until_stopped(stop);
                Step::Again
            })
        };
        let _crowd: Vec<Job> = (0..6).map(endless).collect();
        let _job =
            pool.share(None).start(Priority::Awaited, move |_| sender.send(()).map_or(Step::Done, |()| Step::Done));
        assert_eq!(done.recv_timeout(Duration::from_secs(60)), Ok(()));
    }

    #[test]
    fn a_move_waits_for_no_analysis_and_no_hint() {
        let (pool, (sender, started)) = (Pool::new(2), channel());
        let endless = |priority| {
            let sender = sender.clone();
            pool.share(limits(3_600_000, || ())).start(priority, move |stop| {
                let _ = sender.send(priority);
                until_stopped(stop);
                Step::Done
            })
        };
        let next = || started.recv_timeout(Duration::from_secs(60)).unwrap();
        let _crowd: Vec<Job> = [Priority::Background, Priority::Awaited].repeat(4).into_iter().map(endless).collect();
        assert_eq!((0..4).filter(|_| next() == Priority::Background).count(), 2);
        let _move = endless(Priority::Move);
        assert_eq!(next(), Priority::Move);
    }

    #[test]
    fn a_dropped_job_is_stopped_and_takes_no_further_step() {
        let (sender, steps) = channel();
        let job = Pool::new(2).share(None).start(Priority::Awaited, move |stop| {
            sender.send(()).unwrap();
            until_stopped(stop);
            Step::Again
        });
        steps.recv().unwrap();
        drop(job);
        assert_eq!(steps.iter().count(), 0);
    }

    #[test]
    fn a_guests_panic_is_reported_and_the_pool_works_on() {
        let (sender, reports) = channel();
        let jobs = Pool::new(1).share(limits(1_000, move || sender.send(()).unwrap()));
        let _jobs: Vec<Job> = (0..3).map(|_| jobs.start(Priority::Awaited, |_| panic!("on purpose"))).collect();
        assert_eq!(reports.iter().take(3).count(), 3);
    }
}
