//! Wins by threats: a depth-first proof-number search, with first guesses from the network.
//!
//! The attacker may play anything that threatens a chain of fours. The defender then tries every
//! point that could touch that chain, and every four of its own. All else loses to the chain.

use super::{
    Proofs,
    fours::{Fours, Scope},
    tree::{Edge, Effort, NEVER, Node, ROOT, Tree, UNSEEN},
};
use crate::{
    Meter,
    gomoku::{
        board::{Board, CellSet, Power, Urgency},
        network::{BIT, Evaluator, Network, Rated},
    },
};

/// The most nodes that one search for fours may take.
const NODES_FOR_FOURS: u64 = 100;
/// How many of the attacker's likeliest moves are tried, besides its fours and double threes.
const QUIET_ATTACKS: usize = 40;
/// How much of a move's surprise, and of the position's value, counts in a first guess, in percent.
const SURPRISE_WEIGHT: i32 = 35;
const VALUE_WEIGHT: i32 = 65;
/// The effort of a position about which the network has no opinion, as a power of two.
const UNIT_BITS: i32 = 10;

/// What is to be proved: that the mover wins within `plies`, beginning with one of `moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub moves: CellSet,
    pub plies: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Proved,
    /// No line of threats wins in time.
    Exhausted,
    Unfinished,
}

/// A search that can be put aside and taken up again.
pub struct Prover<'a> {
    tree: Tree,
    board: Board,
    evaluator: Evaluator<'a>,
    fours: Fours,
    claim: Claim,
    root_ply: usize,
    /// The tree stops growing at this size.
    bytes: usize,
    rated: Vec<Rated>,
}

impl Claim {
    /// No longer win is looked for.
    const LONGEST: u8 = 121;

    pub const fn by(moves: CellSet) -> Self {
        Self { moves, plies: Self::LONGEST }
    }
}

impl<'a> Prover<'a> {
    pub fn new(network: &'a Network, board: &Board, claim: Claim, bytes: usize) -> Self {
        let (tree, evaluator) = (Tree::new(board.mover()), Evaluator::new(network, board));
        let (fours, rated) = Default::default();
        Self { tree, board: board.clone(), evaluator, fours, claim, root_ply: board.ply(), bytes, rated }
    }

    /// Works until the claim is settled, or the meter reads `until` or is spent. A proof goes into `proofs`.
    pub fn advance(&mut self, meter: &mut Meter, until: u64, proofs: &mut Proofs) -> Growth {
        if self.tree.nodes.is_empty() {
            let moves = self.board.sensible_moves() & self.claim.moves;
            let is_free = self.claim.moves == self.board.legal();
            let fives = *self.board.holders(self.board.mover(), Power::Five);
            let root = if is_free { self.look(meter) } else { self.branch(moves - fives, 0) };
            self.tree.add(self.board.key(), root);
        }
        self.grow(ROOT, Effort { succeed: NEVER, fail: NEVER }, meter, until);
        match self.tree.nodes[ROOT as usize].effort {
            Effort::SUCCEEDS => {
                self.tree.export(ROOT, &mut self.board, proofs);
                Growth::Proved
            }
            // A search for fours that the meter cut short may have missed its chain.
            Effort::FAILS if !meter.is_spent() => Growth::Exhausted,
            _ => Growth::Unfinished,
        }
    }

    /// Works below a node until one of its efforts reaches its limit.
    fn grow(&mut self, at: u32, limit: Effort, meter: &mut Meter, until: u64) {
        while let Some((best, runner_up)) = self.tree.update(at, self.board.mover()) {
            let (effort, edge) = (self.tree.nodes[at as usize].effort, self.tree.edges[best]);
            let is_over = meter.used() >= until || meter.is_spent() || self.tree.bytes() >= self.bytes;
            if effort.succeed >= limit.succeed || effort.fail >= limit.fail || is_over {
                return;
            }
            // A move is kept a little past the point where another looks better, which saves much going to and fro.
            let succeed = limit.succeed.min(runner_up.saturating_add(1 + runner_up / 4));
            let fail = (limit.fail - effort.fail).saturating_add(self.tree.effort_by(&edge).fail);
            self.board.play(edge.cell);
            meter.count(1);
            if edge.child == UNSEEN {
                self.tree.edges[best].child = self.tree.place_of(self.board.key()).unwrap_or_else(|| {
                    let node = self.look(meter);
                    self.tree.add(self.board.key(), node)
                });
            }
            self.grow(self.tree.edges[best].child, Effort { succeed, fail }.for_opponent(), meter, until);
            self.board.undo();
        }
    }

    fn look(&mut self, meter: &mut Meter) -> Node {
        let plies = self.claim.plies.saturating_sub((self.board.ply() - self.root_ply) as u8);
        if self.board.mover() == self.tree.attacker {
            self.look_for_attack(plies, meter)
        } else {
            self.look_for_defence(plies, meter)
        }
    }

    fn look_for_attack(&mut self, plies: u8, meter: &mut Meter) -> Node {
        match self.fours.find(&mut self.board, meter, Scope { plies, leaps: 0 }, NODES_FOR_FOURS) {
            Some(chain) => Node::leaf(Effort::SUCCEEDS, chain.plies()),
            None if plies < 5 || matches!(self.board.urgency(), Urgency::Loses { .. }) => Node::leaf(Effort::FAILS, 0),
            None => self.branch(self.board.sensible_moves(), 0),
        }
    }

    fn look_for_defence(&mut self, plies: u8, meter: &mut Meter) -> Node {
        match self.board.urgency() {
            Urgency::Wins { .. } => Node::leaf(Effort::SUCCEEDS, 0),
            Urgency::Loses { plies } => Node::leaf(Effort::FAILS, plies),
            Urgency::Block(cell) => self.branch(CellSet::from_iter([cell]), 0),
            Urgency::EitherBlock(cells) => self.branch(CellSet::from_iter(cells), 0),
            Urgency::Free => {
                let scope = Scope { plies: plies - 1, leaps: 0 };
                let threat = self.fours.threat(&mut self.board, meter, scope, NODES_FOR_FOURS);
                let legal = self.board.legal();
                let Some(threat) = threat.filter(|_| !legal.is_empty()) else { return Node::leaf(Effort::SUCCEEDS, 0) };
                let answers = threat.zone | self.board.fours(self.board.mover());
                let defences = self.board.defences().filter(|defences| defences.plies <= 1 + threat.plies());
                self.branch(defences.map_or(answers, |defences| defences.cells & answers) & legal, 1 + threat.plies())
            }
        }
    }

    /// A node with edges for `moves`. The likelier a move, the easier it seems to succeed by it.
    fn branch(&mut self, moves: CellSet, plies: usize) -> Node {
        let (board, mover) = (&self.board, self.board.mover());
        let lead = (self.evaluator.value(board) * BIT as f32) as i32 * VALUE_WEIGHT / 100;
        self.rated.clear();
        self.evaluator.rate(board, &moves, &mut self.rated);
        self.rated.sort_unstable_by(|one, other| other.cmp(one));
        let (start, top) = (self.tree.edges.len() as u32, self.rated.first().map_or(0, |rated| rated.rating()));
        let is_attack = mover == self.tree.attacker;
        for (place, rated) in self.rated.iter().enumerate() {
            if !is_attack || place < QUIET_ATTACKS || board.power(rated.cell(), mover) != Power::Quiet {
                let difficulty = (top - rated.rating()) * SURPRISE_WEIGHT / 100 - lead;
                let guess = Effort { succeed: effort_of(difficulty), fail: effort_of(-difficulty) };
                self.tree.edges.push(Edge { cell: rated.cell(), child: UNSEEN, guess });
            }
        }
        Node { edges: start..self.tree.edges.len() as u32, ..Node::leaf(Effort::FAILS, plies) }
    }
}

/// The unit of effort, doubled for each [`BIT`] of `difficulty`. Powers of two are joined by straight lines.
fn effort_of(difficulty: i32) -> u32 {
    let bits = (UNIT_BITS * BIT + difficulty).clamp(0, 2 * UNIT_BITS * BIT);
    ((BIT + bits % BIT) << (bits / BIT) >> BIT.ilog2()) as u32
}
