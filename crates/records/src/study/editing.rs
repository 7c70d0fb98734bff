//! What a person can change in a study of a stone game.

use super::{
    BadLine, Desk, Edit, NodeId, Notes, Overgrown, Step,
    line::{next_side, with_set_up},
    notes::{self, Mark},
};
use crate::{Refusal, Session, Setup, pasted, pasted_moves};
use rules::{
    Chance, Illegal, Kind, OptionName, OptionValue, Point,
    stones::{Grid, Stone, StoneGame},
    typed,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Follows the tree where it has these moves, and adds to it where it does not.
    Play(Vec<Point>),
    Pass,
    /// Moves or a position, typed or pasted.
    Text(String),
    /// Makes the line to here the main line.
    Promote,
    /// Removes this node, and all after it.
    Delete,
    Comment(String),
    Title(String),
    Label(Point, String),
    /// Gives a point the next of the marks, or none after the last.
    Mark(Point),
    /// Sets up stones, or removes them.
    Stones(Vec<Point>, Option<Stone>),
    Turn(Stone),
    Rule(OptionValue),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("change refused: {self:?}")]
pub enum Unchanged {
    Line(#[from] BadLine),
    Overgrown(#[from] Overgrown),
    NothingToUndo,
    NothingToRedo,
    /// The root is not deleted.
    AtStart,
    MainLineAlready,
}

impl From<Refusal> for Unchanged {
    fn from(refusal: Refusal) -> Self {
        Self::Line(BadLine::Refused(refusal))
    }
}

type Changed = Result<(), Unchanged>;

impl<G: StoneGame> Desk<G> {
    /// A list of moves is played up to the first that is refused.
    pub fn change(&mut self, change: Change) -> Changed {
        let before = self.node();
        let changed = self.make(change);
        self.journal.close(before);
        changed
    }

    fn make(&mut self, change: Change) -> Changed {
        let node = self.node();
        match change {
            Change::Play(points) => points.into_iter().try_for_each(|point| self.play(Some(point)))?,
            Change::Pass => self.play(None)?,
            Change::Text(text) => self.enter(&text)?,
            Change::Promote => self.promote()?,
            Change::Delete => {
                let parent = self.tree().parent(node).ok_or(Unchanged::AtStart)?;
                self.journal.apply(Edit::Rank { node, rank: None });
                self.reopen(parent);
            }
            Change::Comment(text) => self.set_text(node, notes::COMMENT, &text),
            Change::Title(text) => self.set_text(NodeId::ROOT, notes::TITLE, &text),
            Change::Label(point, text) => self.journal.set_notes(node, self.notes().with_label(point, text.trim())),
            Change::Mark(point) => {
                let mark = self.notes().marks().find(|&(marked, _)| marked == point).map(|(_, mark)| mark);
                self.journal.set_notes(node, self.notes().with_mark(point, Mark::after(mark)));
            }
            Change::Stones(points, stone) => {
                let mut grid = self.position().goban().grid().clone();
                points.into_iter().for_each(|point| grid.set(point, stone));
                self.set_up(&grid, self.side())?;
            }
            Change::Turn(side) => self.set_up(&self.position().goban().grid().clone(), side)?,
            Change::Rule(rule) => self.set_rule(rule)?,
            Change::Undo => {
                let node = self.journal.undo(node).ok_or(Unchanged::NothingToUndo)?;
                self.reopen(node);
            }
            Change::Redo => {
                let node = self.journal.redo(node).ok_or(Unchanged::NothingToRedo)?;
                self.reopen(node);
            }
        }
        Ok(())
    }

    /// The side to move, or that would be if the game were not over.
    pub fn side(&self) -> Stone {
        next_side(self.position().goban())
    }

    fn set_text(&mut self, node: NodeId, name: &str, text: &str) {
        self.journal.set_notes(node, self.tree().notes(node).with_text(name, text.trim()));
    }

    fn refusal(&self, text: String, why: Illegal) -> Refusal {
        Refusal::Move { kind: G::KIND, number: self.move_count(self.depth()) + 1, text, why }
    }

    fn add(&mut self, step: Option<Step>) -> Result<NodeId, Overgrown> {
        let parent = self.node();
        let node = self.tree().next_id(parent)?;
        self.journal.apply(Edit::Add { parent, step });
        Ok(node)
    }

    fn play(&mut self, point: Option<Point>) -> Changed {
        let step = Step { stone: self.side(), point };
        let is_known = |&child: &NodeId| self.tree().step(child).is_some_and(|known| known.point == point);
        let known = self.variations(self.node()).find(is_known);
        let node = match known {
            Some(known) => known,
            None => {
                let (mut game, chance) = (self.position().clone(), &mut Chance::new(0));
                let rule = if point.is_some() { G::play } else { G::play_recorded };
                let tried = step.in_game(&game).and_then(|played| rule(&mut game, played, chance));
                tried.map_err(|why| self.refusal(step.text(&game), why))?;
                self.add(Some(step))?
            }
        };
        Ok(self.go_to(node)?)
    }

    fn enter(&mut self, text: &str) -> Changed {
        let position = pasted::position(G::KIND, text);
        if position.contains('/') && position.chars().all(|symbol| "xo./ ".contains(symbol)) {
            let Setup { options, .. } = &self.study().setup;
            let game = Session::<G>::new(Setup::at_position(G::KIND, options, 0, position)?)?;
            return self.set_up(game.game().goban().grid(), next_side(game.game().goban()));
        }
        let list = if G::KIND == Kind::Gomoku { pasted_moves::stones(text) } else { typed::normalise(text) };
        let words = G::split_moves(&list);
        // A whole game starts with the first move of the line, and joins the tree there.
        let first = words.first().filter(|_| words.len() > 1).and_then(|word| self.position().parse_move(word).ok());
        if first.is_some() && first == self.moves().first().copied() {
            self.go_to(NodeId::ROOT)?;
        }
        for word in words {
            let played = self.position().parse_move(word).map_err(|why| self.refusal(word.to_owned(), why))?;
            let point = G::point_of(played);
            if point.is_none() && (Step { stone: self.side(), point }).in_game(self.position()) != Ok(played) {
                return Err(self.refusal(word.to_owned(), Illegal::NoSuchChoice).into());
            }
            self.play(point)?;
        }
        Ok(())
    }

    fn promote(&mut self) -> Changed {
        let line = &self.line()[..=self.depth()];
        let is_behind = |pair: &&[NodeId]| self.tree().first_child(pair[0]) != Some(pair[1]);
        let behind: Vec<NodeId> = line.windows(2).filter(is_behind).map(|pair| pair[1]).collect();
        if behind.is_empty() {
            return Err(Unchanged::MainLineAlready);
        }
        behind.into_iter().for_each(|node| self.journal.apply(Edit::Rank { node, rank: Some(0) }));
        Ok(())
    }

    /// Stones are set up in a node of their own, so that no move before or after them changes its meaning.
    fn set_up(&mut self, grid: &Grid, side: Stone) -> Changed {
        if (grid, side) == (self.position().goban().grid(), self.side()) {
            return Ok(());
        }
        self.study().board_with::<G>(grid, side)?;
        let (here, empty) = (self.node(), Grid::new(grid.size()));
        let is_own_node = self.tree().step(here).is_none() && self.tree().first_child(here).is_none();
        let before = if is_own_node { self.position_before() } else { Some(self.position()) };
        let kept = if is_own_node { self.notes() } else { Notes("") };
        let notes = with_set_up(kept, before.map_or(&empty, |before| before.goban().grid()), grid, side);
        let node = if is_own_node { here } else { self.add(None)? };
        self.journal.set_notes(node, notes);
        self.reopen(node);
        Ok(())
    }

    fn set_rule(&mut self, rule: OptionValue) -> Changed {
        let (here, name) = (self.node(), OptionName::Rule);
        let mut setup = self.study().setup.clone();
        setup.options.insert(name, rule.clone());
        Session::<G>::new(setup)?;
        self.set_text(NodeId::ROOT, notes::RULE, &rule.to_string());
        self.journal.apply(Edit::Option { name, value: rule });
        self.reopen(here);
        Ok(())
    }
}
