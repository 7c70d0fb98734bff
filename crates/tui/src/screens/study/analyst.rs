//! Analyses the position on the board, beside the screen, which never waits for it.

use std::sync::{
    Arc, Mutex, PoisonError,
    mpsc::{Receiver, channel},
};

use crate::context::Context;
use app::pool::{Job, Priority, Step};
use coach::analysis::{self, Analysed, Solution};
use players::{Advice, Player};
use rules::Point;

/// What is known of the position so far.
pub struct Findings<M> {
    pub advice: Advice<M>,
    /// The depth, and the nodes a second.
    pub pace: Option<(u32, u64)>,
    pub threat: Vec<Point>,
    pub is_final: bool,
}

impl<M> Default for Findings<M> {
    fn default() -> Self {
        Self { advice: Advice::default(), pace: None, threat: Vec::new(), is_final: false }
    }
}

enum News<M> {
    Threat(Vec<Point>),
    Progress(Advice<M>, (u32, u64)),
    Advice(Advice<M>),
    Done,
}

/// The search for a win by fours, which the person asks for.
#[derive(Default)]
pub enum Fours {
    #[default]
    Unasked,
    Searching {
        answer: Receiver<Solution>,
        _job: Job,
    },
    Found(Solution),
}

pub struct Analyst<G: Analysed> {
    pub is_on: bool,
    pub findings: Findings<G::Move>,
    pub fours: Fours,
    subject: Option<G>,
    search: Option<(Receiver<News<G::Move>>, Job)>,
    /// Kept from one position to the next, with its tables.
    player: Arc<Mutex<G::Player>>,
}

impl<G: Analysed> Default for Analyst<G> {
    fn default() -> Self {
        let (findings, fours, subject, search, player) = Default::default();
        Self { is_on: true, findings, fours, subject, search, player }
    }
}

impl<G: Analysed> Analyst<G> {
    pub fn toggle(&mut self) {
        (self.is_on, self.search, self.findings) = (!self.is_on, None, Findings::default());
    }

    /// Takes in what has been found, or turns to another position.
    pub fn follow(&mut self, position: Option<&G>, context: &Context) {
        if self.subject.as_ref() != position {
            (self.findings, self.fours, self.search) = Default::default();
            self.subject = position.cloned();
        }
        if let Some(position) = position.filter(|position| position.outcome().is_none())
            && self.is_on
            && self.search.is_none()
        {
            self.search = Some(self.start(position.clone(), context));
        }
        for news in self.search.iter().flat_map(|(news, _)| news.try_iter()) {
            match news {
                News::Threat(line) => self.findings.threat = line,
                News::Progress(advice, pace) => (self.findings.advice, self.findings.pace) = (advice, Some(pace)),
                News::Advice(advice) => self.findings.advice = advice,
                News::Done => self.findings.is_final = true,
            }
        }
        if let Fours::Searching { answer, .. } = &self.fours
            && let Ok(solution) = answer.try_recv()
        {
            self.fours = Fours::Found(solution);
        }
    }

    fn start(&self, position: G, context: &Context) -> (Receiver<News<G::Move>>, Job) {
        let ((sender, news), wake, threads) = (channel(), context.waker(), context.jobs.search_threads());
        let tell = move |news| sender.send(news).map_or((), |()| wake());
        let player = if context.jobs.is_for_guest() { Arc::default() } else { Arc::clone(&self.player) };
        let job = context.jobs.start(Priority::Background, move |stop| {
            tell(News::Threat(position.threat(stop)));
            let mut player = player.lock().unwrap_or_else(PoisonError::into_inner);
            for &budget in G::BUDGETS.iter().take_while(|_| !stop.is_raised()) {
                let advice = player.analyse(&position, &analysis::request(budget, threads, stop), &mut |progress| {
                    let pace = (progress.depth, progress.nodes_a_second());
                    tell(News::Progress(progress.advice, pace));
                });
                let is_proved = advice.proof.is_some();
                tell(News::Advice(advice));
                if is_proved {
                    break;
                }
            }
            tell(News::Done);
            Step::Done
        });
        (news, job)
    }

    /// Starts the search, or puts its answer away.
    pub fn toggle_fours(&mut self, context: &Context) {
        let was_asked = !matches!(std::mem::take(&mut self.fours), Fours::Unasked);
        let Some((search, position)) = G::WIN_BY_FOURS.zip(self.subject.clone()).filter(|_| !was_asked) else { return };
        let ((sender, answer), wake) = (channel(), context.waker());
        let job = context.jobs.start(Priority::Awaited, move |stop| {
            if sender.send(search(&position, stop)).is_ok() {
                wake();
            }
            Step::Done
        });
        self.fours = Fours::Searching { answer, _job: job };
    }

    pub fn win_by_fours(&self) -> Option<&[Point]> {
        if let Fours::Found(Solution::Win(line)) = &self.fours { Some(line) } else { None }
    }
}
