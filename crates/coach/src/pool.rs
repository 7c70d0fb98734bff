//! The threads that think, shared fairly among consoles.
//!
//! A job is a series of steps. Between two steps the pool may turn to another job: that of the console that has had
//! the least time so far, and among its jobs the most urgent. Threads start when they are first needed.

use std::{
    num::NonZero,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc::channel,
    },
    thread,
    time::{Duration, Instant},
};

use crate::containment;
use players::Stop;

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Somebody waits for it: a move or a hint.
    Awaited,
    /// It fills in while the person does something else: a review, an analysis.
    Background,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Again,
    Done,
}

/// How a guest's jobs are kept from harming anybody else.
pub struct Ration {
    /// A step that takes longer is told to stop.
    pub longest_step: Duration,
    /// Called when a step has panicked.
    pub on_panic: Box<dyn Fn() + Send + Sync>,
}

struct Share {
    used_microseconds: AtomicU64,
    ration: Option<Ration>,
}

struct Task {
    id: u64,
    share: Arc<Share>,
    priority: Priority,
    work: Box<dyn FnMut(&Stop) -> Step + Send>,
}

struct Running {
    id: u64,
    stop: Stop,
    overdue: Option<Instant>,
    is_cancelled: bool,
}

#[derive(Default)]
struct State {
    waiting: Vec<Task>,
    running: Vec<Running>,
    last_id: u64,
    /// The time used by the share last served. An idle console cannot save up time below it.
    floor: u64,
    workers: usize,
    has_timekeeper: bool,
}

/// By default it has every core. Counting them reads several files, so that waits until one is wanted.
#[derive(Default)]
pub struct Pool {
    cores: OnceLock<usize>,
    state: Mutex<State>,
    has_work: Condvar,
    has_started: Condvar,
}

impl Pool {
    pub fn new(cores: usize) -> Arc<Self> {
        Arc::new(Self { cores: cores.into(), ..Self::default() })
    }

    fn cores(&self) -> usize {
        *self.cores.get_or_init(all_cores)
    }

    /// One console's share, with a ration if it is a guest's.
    pub fn share(self: &Arc<Self>, ration: Option<Ration>) -> Jobs {
        Jobs { pool: Arc::clone(self), share: Arc::new(Share { used_microseconds: AtomicU64::new(0), ration }) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_task(&self) -> (Task, Stop) {
        let mut state = self
            .has_work
            .wait_while(self.state(), |state| state.waiting.is_empty())
            .unwrap_or_else(PoisonError::into_inner);
        let rank = |task: &Task| (task.share.used_microseconds.load(Ordering::Relaxed), task.priority);
        let first = (0..state.waiting.len()).min_by_key(|&index| rank(&state.waiting[index])).unwrap_or(0);
        let (task, stop) = (state.waiting.remove(first), Stop::default());
        let overdue = task.share.ration.as_ref().map(|ration| Instant::now() + ration.longest_step);
        state.floor = state.floor.max(rank(&task).0);
        state.running.push(Running { id: task.id, stop: stop.clone(), overdue, is_cancelled: false });
        self.has_started.notify_one();
        (task, stop)
    }

    fn work(&self) {
        loop {
            let ((mut task, stop), started) = (self.next_task(), Instant::now());
            let step = match &task.share.ration {
                Some(ration) => {
                    yield_to_keys();
                    containment::contain(|| (task.work)(&stop)).unwrap_or_else(|| {
                        (ration.on_panic)();
                        Step::Done
                    })
                }
                None => (task.work)(&stop),
            };
            task.share.used_microseconds.fetch_add(started.elapsed().as_micros() as u64, Ordering::Relaxed);
            let mut state = self.state();
            let is_cancelled =
                state.running.extract_if(.., |running| running.id == task.id).any(|ran| ran.is_cancelled);
            if step == Step::Again && !is_cancelled {
                state.waiting.push(task);
            }
        }
    }

    /// Stops each rationed step when its time is up.
    fn keep_time(&self) {
        let mut state = self.state();
        loop {
            let now = Instant::now();
            for running in &mut state.running {
                if running.overdue.take_if(|overdue| *overdue <= now).is_some() {
                    running.stop.raise();
                }
            }
            state = match state.running.iter().filter_map(|running| running.overdue).min() {
                Some(next) => {
                    self.has_started.wait_timeout(state, next - now).unwrap_or_else(PoisonError::into_inner).0
                }
                None => self.has_started.wait(state).unwrap_or_else(PoisonError::into_inner),
            };
        }
    }
}

/// Lets the threads that answer keys go first. Only Linux gives each thread a priority of its own.
fn yield_to_keys() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 10);
}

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
        let mut state = self.pool.state();
        state.last_id += 1;
        let (id, pool) = (state.last_id, || Arc::clone(&self.pool));
        self.share.used_microseconds.fetch_max(state.floor, Ordering::Relaxed);
        state.waiting.push(Task { id, share: Arc::clone(&self.share), priority, work: Box::new(work) });
        // Two at least, so that an endless analysis never holds up a move.
        if state.workers < self.pool.cores().max(2).min(state.waiting.len() + state.running.len()) {
            let pool = pool();
            state.workers += usize::from(thread::Builder::new().spawn(move || pool.work()).is_ok());
        }
        if self.is_rationed() && !state.has_timekeeper {
            let pool = pool();
            state.has_timekeeper = thread::Builder::new().spawn(move || pool.keep_time()).is_ok();
        }
        self.pool.has_work.notify_one();
        Job { pool: pool(), id }
    }

    /// Runs one step, and waits for it. `None` if it panicked.
    pub fn wait_for<T: Send + 'static>(&self, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Option<T> {
        let ((sender, answer), mut work) = (channel(), Some(work));
        let _job = self.start(Priority::Awaited, move |stop| {
            let _ = work.take().map(|work| sender.send(work(stop)));
            Step::Done
        });
        answer.recv().ok()
    }

    /// Another share of the same pool.
    pub fn for_guest(&self, ration: Ration) -> Self {
        self.pool.share(Some(ration))
    }

    /// How many jobs it pays to split one piece of work into.
    pub fn width(&self) -> usize {
        if self.is_rationed() { 1 } else { self.pool.cores() }
    }

    /// How many threads one search may use: all cores but one, which stays free for the keys.
    pub fn search_threads(&self) -> usize {
        self.width().saturating_sub(1).max(1)
    }

    /// Whether this is a guest's share. Its jobs keep no player, with its tables, once they are done.
    pub fn is_rationed(&self) -> bool {
        self.share.ration.is_some()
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
        let mut state = self.pool.state();
        let unstarted: Vec<Task> = state.waiting.extract_if(.., |task| task.id == self.id).collect();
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

    fn ration(milliseconds: u64, on_panic: impl Fn() + Send + Sync + 'static) -> Option<Ration> {
        Some(Ration { longest_step: Duration::from_millis(milliseconds), on_panic: Box::new(on_panic) })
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
            pool.share(ration(2, || ())).start(Priority::Awaited, |stop| {
                until_stopped(stop);
                Step::Again
            })
        };
        let _crowd: Vec<Job> = (0..6).map(endless).collect();
        let _job =
            pool.share(None).start(Priority::Background, move |_| sender.send(()).map_or(Step::Done, |()| Step::Done));
        assert_eq!(done.recv_timeout(Duration::from_secs(60)), Ok(()));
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
        let jobs = Pool::new(1).share(ration(1_000, move || sender.send(()).unwrap()));
        let _jobs: Vec<Job> = (0..3).map(|_| jobs.start(Priority::Awaited, |_| panic!("on purpose"))).collect();
        assert_eq!(reports.iter().take(3).count(), 3);
    }
}
