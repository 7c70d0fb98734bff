//! A review in words: verdicts, figures, and what became of each mistake.

use super::{Text, percent, rounded, signed};
use coach::{Review, Use};
use players::{Coached, Verdict};
use records::Session;
use rules::{Game, Kind, Named, stones::Stone};

phrases! {
    judged_move(number: usize, name: &str, verdict: &str) = "Move {number}, {name}: {verdict}.", "第 {number} 步 {name}：{verdict}。";
    computers(verdict: &str) = "the computer's {verdict}", "电脑{verdict}";
    better_was(name: &str) = "Better was {name}.", "改走 {name} 更好。";
    points_lost(points: &str) = "It cost about {points} points.", "损失约 {points} 分。";
    took_chance(who: &str) = "{who} took the chance.", "{who}抓住了机会。";
    missed_chance(who: &str) = "{who} missed the chance.", "{who}错过了机会。";
    accuracy = "Accuracy", "准确率";
    accuracy_of(side: &str) = "{side}'s accuracy", "{side}准确率";
    chances_of(side: &str) = "{side}'s chances", "{side}胜算";
    changed_chances(before: &str, after: &str) = "{before} to {after}", "{before} 变为 {after}";
    lost_by_play = "Loss a move", "每步损失";
    luck_of_tiles = "Luck a move", "每步运气";
    course = "Course", "形势";
    key_moments = "Moves that mattered", "关键步";
    turning_point = "turning point", "转折点";
    the_turning_point = "the turning point", "全局的转折点";
    nothing_to_review = "There are no moves to review. Give some with --moves, or use --last.", "没有可以复盘的走法。请用 --moves 给出走法，或使用 --last。";
    no_faults = "No mistakes found.", "没有发现失误。";
}

impl Text {
    pub fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Best => self.pick("best", "最佳"),
            Verdict::Good => self.pick("good", "不错"),
            Verdict::Inaccuracy => self.pick("inaccuracy", "欠妥"),
            Verdict::Mistake => self.pick("mistake", "失误"),
            Verdict::Blunder => self.pick("blunder", "严重失误"),
        }
    }

    /// The verdict on the move at `index`, why, what was better, and what came of it.
    pub fn judgement<G: Game>(
        self,
        game: &G,
        played: G::Move,
        review: &Review<G::Move>,
        index: usize,
    ) -> Option<String> {
        let (judgement, mover) = (review.get(index)?, review.mover(index));
        let is_fault = judgement.verdict >= Verdict::Inaccuracy;
        let verdict = match self.verdict(judgement.verdict) {
            verdict if is_fault && mover.is_some_and(|mover| mover.is_computer) => self.computers(verdict),
            verdict => verdict.to_owned(),
        };
        let turning = if review.turning_point() == Some(index) { self.the_turning_point() } else { "" };
        let verdict = self.judged_move(index + 1, &self.move_name(game, played), &self.clauses([&verdict, turning]));
        let why = judgement.reason.as_ref().filter(|_| is_fault).map(|reason| self.fault(game, &reason.fault));
        let cost =
            (G::KIND == Kind::Twenty48 && judgement.loss >= 1.0).then(|| self.points_lost(&rounded(judgement.loss)));
        let better = judgement.better_line.first().map(|&better| self.better_was(&self.move_name(game, better)));
        Some(self.sentences(
            [Some(verdict), why, cost, better, self.use_made_of(G::KIND, review, index)].into_iter().flatten(),
        ))
    }

    fn use_made_of<M>(self, kind: Kind, review: &Review<M>, index: usize) -> Option<String> {
        let (giver, taker) = (review.mover(index)?, review.mover(index + 1)?);
        let who = match (giver.is_computer, taker.is_computer) {
            (true, _) => self.you(),
            (_, true) => self.pick("The computer", "电脑"),
            _ => self.side(kind, taker.side),
        };
        Some(match review.use_made_of(index)? {
            Use::Taken => self.took_chance(who),
            Use::Missed => self.missed_chance(who),
        })
    }

    /// What a key moment is, in a word or two.
    pub fn moment<M>(self, review: &Review<M>, index: usize) -> Option<&'static str> {
        let is_computers = review.mover(index).is_some_and(|mover| mover.is_computer);
        Some(match review.use_made_of(index).filter(|_| is_computers) {
            _ if review.turning_point() == Some(index) => self.turning_point(),
            Some(Use::Taken) => self.pick("chance taken", "抓住机会"),
            Some(Use::Missed) => self.pick("chance missed", "错失良机"),
            None => self.verdict(review.get(index)?.verdict),
        })
    }

    /// The label of the chances of `x`, and how a move changed them.
    pub fn chances(self, kind: Kind, chances: [f64; 2]) -> (String, String) {
        let [before, after] = chances.map(percent);
        let figure = if before == after { after } else { self.changed_chances(&before, &after) };
        (self.chances_of(self.side(kind, Stone::X)), figure)
    }

    /// The figures of a review, each with its label.
    pub fn summary<G: Coached>(self, review: &Review<G::Move>) -> Vec<(String, String)> {
        let (summary, share) =
            (review.summary(), |accuracy: Option<f64>| accuracy.map_or_else(|| "-".to_owned(), percent));
        if G::HAS_SIDES {
            let of_side =
                |&side: &Stone| (self.accuracy_of(self.side(G::KIND, side)), share(review.side(side).accuracy()));
            return Stone::ALL.iter().map(of_side).collect();
        }
        let mut figures = vec![(self.accuracy(), share(summary.accuracy()))];
        if G::KIND == Kind::Twenty48 {
            figures.extend([
                (self.lost_by_play(), rounded(summary.loss())),
                (self.luck_of_tiles(), signed(summary.luck())),
            ]);
        }
        figures.into_iter().map(|(label, figure)| (label.to_owned(), figure)).collect()
    }

    /// The judgement of the move at `index`, then what it did to the chances, and the better line.
    pub fn key_moment<G: Game>(self, session: &Session<G>, review: &Review<G::Move>, index: usize) -> Vec<String> {
        let chances = review.chances(index).map(|chances| self.chances(G::KIND, chances));
        let chances = chances.map(|(label, figure)| self.labelled(&label, &figure));
        let line = review.get(index).map(|judgement| &judgement.better_line).filter(|line| line.len() > 1);
        let more = chances.into_iter().chain(line.map(|line| self.line(session.game(), line)));
        let judgement = self.judgement(session.game(), session.moves()[index], review, index);
        judgement.into_iter().chain(more.map(|words| format!("  {words}"))).collect()
    }

    /// A finished review in lines, with its graph as the caller has put it.
    pub fn review_report<G: Coached>(
        self,
        session: &Session<G>,
        review: &Review<G::Move>,
        graph: String,
    ) -> Vec<String> {
        if session.moves().is_empty() {
            return vec![self.nothing_to_review().to_owned()];
        }
        let (mut lines, moments) = (vec![format!("\n{graph}")], review.key_moments());
        lines.extend(self.summary::<G>(review).iter().map(|(label, figure)| self.labelled(label, figure)));
        lines.push(self.labelled(self.moves(), &self.verdict_counts(review)));
        lines.push(format!("\n{}", if moments.is_empty() { self.no_faults() } else { self.key_moments() }));
        let moments = moments.into_iter().flat_map(|index| self.key_moment(session, review, index));
        lines.into_iter().chain(moments.map(|words| format!("  {words}"))).collect()
    }

    fn verdict_counts<M>(self, review: &Review<M>) -> String {
        let counts = Verdict::ALL.iter().map(|&verdict| (verdict, review.summary().count(verdict)));
        self.clauses(
            counts.filter(|&(_, count)| count > 0).map(|(verdict, count)| format!("{} {count}", self.verdict(verdict))),
        )
    }
}
