//! A study of a stone game, open at one node.

use super::{BadLine, Journal, NodeId, Notes, Study, Tree, notes};
use crate::{Details, Record, Refusal, Session};
use rules::{Direction, Level, OptionName, OptionValue, stones::StoneGame};

/// More than any board has points. A file may repeat a move for ever, but no key looks further.
const MOST_VARIATIONS: usize = 500;
/// How many moves name a study that has no other name.
const MOVES_IN_TITLE: usize = 6;

pub struct Desk<G: StoneGame> {
    pub journal: Journal,
    /// From the root through the open node, and on to a leaf by the way last taken.
    line: Vec<NodeId>,
    /// The position at each node of the line, up to the open one. Never empty.
    positions: Vec<G>,
}

impl<G: StoneGame> Desk<G> {
    /// Opens at `node`, or as near to it as the rules let one go.
    pub fn new(study: Study, node: NodeId) -> Result<Self, Refusal> {
        let empty = study.empty_board::<G>()?;
        let mut desk = Self { journal: Journal::new(study), line: Vec::new(), positions: vec![empty] };
        desk.reopen(node);
        Ok(desk)
    }

    pub fn study(&self) -> &Study {
        self.journal.study()
    }

    pub fn tree(&self) -> &Tree {
        &self.study().tree
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The open node's place in the line.
    pub fn depth(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth()]
    }

    pub fn notes(&self) -> Notes<'_> {
        self.tree().notes(self.node())
    }

    pub fn position(&self) -> &G {
        &self.positions[self.depth()]
    }

    pub(super) fn position_before(&self) -> Option<&G> {
        self.positions.get(self.depth().checked_sub(1)?)
    }

    /// How many moves the line has up to `depth`.
    pub fn move_count(&self, depth: usize) -> usize {
        self.line.iter().take(depth + 1).filter(|&&node| self.tree().step(node).is_some()).count()
    }

    /// The move of `node`, if it has one that this game can write.
    pub fn move_of(&self, node: NodeId) -> Option<G::Move> {
        self.tree().step(node)?.in_game(self.position()).ok()
    }

    /// The moves that led here.
    pub fn moves(&self) -> Vec<G::Move> {
        self.line[..=self.depth()].iter().filter_map(|&node| self.move_of(node)).collect()
    }

    pub fn variations(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        self.tree().children(node).take(MOST_VARIATIONS)
    }

    /// The study's own title, or its players.
    pub fn title(&self) -> Option<String> {
        let root = self.tree().notes(NodeId::ROOT);
        root.text(notes::TITLE).or_else(|| root.players())
    }

    /// What it is listed as: its title, the name of its `source` file, or its first moves.
    pub fn caption(&self, source: Option<&str>) -> String {
        let moves = self.tree().main_line(NodeId::ROOT).filter_map(|node| self.move_of(node)).take(MOVES_IN_TITLE);
        let moves = || moves.map(|played| self.position().notation(played)).collect::<Vec<_>>().join(" ");
        self.title().or(source.map(str::to_owned)).unwrap_or_else(moves)
    }

    /// Works out the line anew, after a change that may have cut it or altered its positions.
    pub(super) fn reopen(&mut self, node: NodeId) {
        let study = self.journal.study();
        if let Ok(empty) = study.empty_board::<G>() {
            self.positions = vec![study.position_after(&empty, NodeId::ROOT, 0).unwrap_or(empty)];
        }
        self.positions.truncate(1);
        self.line = study.tree.main_line(NodeId::ROOT).collect();
        // Stopping short is the answer here, and the next step forward says why.
        let _ = self.go_to(node);
    }

    /// Stops before a node that the rules refuse, or that has been deleted.
    pub fn go_to(&mut self, node: NodeId) -> Result<(), BadLine> {
        let study = self.journal.study();
        let mut path = study.tree.path(if study.tree.holds(node) { node } else { NodeId::ROOT });
        let shared = path.iter().zip(&self.line).take_while(|(one, other)| one == other).count();
        path.truncate(shared + path[shared..].iter().take_while(|&&node| study.tree.rank(node).is_some()).count());
        if shared < path.len() {
            self.line = path.iter().copied().chain(study.tree.main_line(path[path.len() - 1]).skip(1)).collect();
        }
        self.positions.truncate(shared);
        let mut number = self.move_count(self.depth());
        for &node in &path[self.positions.len()..] {
            number += usize::from(study.tree.step(node).is_some());
            let next = study.position_after(&self.positions[self.positions.len() - 1], node, number)?;
            self.positions.push(next);
        }
        Ok(())
    }

    /// Goes along the line, as far as it reaches.
    pub fn go_to_depth(&mut self, depth: usize) -> Result<(), BadLine> {
        self.go_to(self.line[depth.min(self.line.len() - 1)])
    }

    fn is_variation(&self, depth: usize) -> bool {
        depth > 0 && self.variations(self.line[depth - 1]).nth(1).is_some()
    }

    /// Left and right go along the line. Up and down go round the variations at the last fork.
    pub fn walk(&mut self, direction: Direction) -> Result<(), BadLine> {
        match direction {
            Direction::Left => return self.go_to_depth(self.depth().saturating_sub(1)),
            Direction::Right => return self.go_to_depth(self.depth() + 1),
            Direction::Up | Direction::Down => {}
        }
        let Some(depth) = (0..=self.depth()).rev().find(|&depth| self.is_variation(depth)) else { return Ok(()) };
        let variations: Vec<NodeId> = self.variations(self.line[depth - 1]).collect();
        // A move that the rules refuse is passed over, so that the one after it can be reached.
        let rank = variations.iter().position(|&node| node == self.line[depth]).unwrap_or(0);
        let order =
            (1..=variations.len()).map(|by| if direction == Direction::Up { variations.len() - by } else { by });
        let mut refused = Ok(());
        for by in order {
            match self.go_to(variations[(rank + by) % variations.len()]) {
                Ok(()) => break,
                Err(why) => refused = Err(why),
            }
        }
        refused
    }

    /// Goes to the next move of the line, or the last, that has others beside it.
    pub fn go_to_fork(&mut self, is_onward: bool) -> Result<(), BadLine> {
        let (here, end) = (self.depth(), self.line.len());
        self.go_to_depth(match is_onward {
            true => (here + 1..end).find(|&depth| self.is_variation(depth)).unwrap_or(end),
            false => (0..here).rev().find(|&depth| self.is_variation(depth)).unwrap_or(0),
        })
    }

    /// The game up to here, between two people. Where the line is no game, it starts from this position.
    pub fn game(&self) -> Result<Session<G>, Refusal> {
        let study = self.study();
        study.session(self.node()).or_else(|_| Session::new(study.setup_at(self.position().goban())))
    }

    /// As [`Self::game`], with the person to move against the computer. It counts as helped.
    pub fn game_to_play(&self, level: Level) -> Result<Session<G>, Refusal> {
        let mut record =
            Record { checksum: None, details: Details::default(), assisted: true, ..self.game()?.record() };
        record.setup.options.remove(&OptionName::Strength);
        record.setup.options.insert(OptionName::Level, OptionValue::word(level));
        Session::<G>::from_record(&record)?.against_computer()
    }
}
