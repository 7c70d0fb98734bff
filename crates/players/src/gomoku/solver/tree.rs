//! The positions of a proof-number search, and what each still needs.

use std::{collections::HashMap, ops::Range};

use super::proofs::{Proofs, Step};
use crate::gomoku::board::{Board, Cell};
use rules::stones::Stone;

pub const NEVER: u32 = u32::MAX;
const HARDEST: u32 = NEVER - 1;
pub const ROOT: u32 = 0;
pub const UNSEEN: u32 = u32::MAX;

/// Estimates of the work that it takes to show that the mover gets its way, and that it does not.
/// The attacker's way is to win, and the defender's to escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub succeed: u32,
    pub fail: u32,
}

impl Effort {
    pub const SUCCEEDS: Self = Self { succeed: 0, fail: NEVER };
    pub const FAILS: Self = Self { succeed: NEVER, fail: 0 };

    pub const fn for_opponent(self) -> Self {
        Self { succeed: self.fail, fail: self.succeed }
    }
}

#[derive(Clone)]
pub struct Node {
    pub effort: Effort,
    pub edges: Range<u32>,
    /// Once the attacker is proved to win: the plies to the five. Before, those of the threat.
    pub plies: u8,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub child: u32,
    /// The mover's effort by this move, until the child has been seen.
    pub guess: Effort,
}

pub struct Tree {
    pub attacker: Stone,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The node of each position. Stones are only added, so no line runs in a circle.
    places: HashMap<u64, u32>,
}

impl Node {
    pub fn leaf(effort: Effort, plies: usize) -> Self {
        Self { effort, edges: 0..0, plies: plies as u8 }
    }

    fn edges(&self) -> Range<usize> {
        self.edges.start as usize..self.edges.end as usize
    }
}

impl Tree {
    pub fn new(attacker: Stone) -> Self {
        Self { attacker, nodes: Vec::new(), edges: Vec::new(), places: HashMap::new() }
    }

    /// The most memory that it takes, even while it moves to larger quarters.
    pub fn bytes(&self) -> usize {
        3 * (self.edges.len() * size_of::<Edge>() + self.nodes.len() * size_of::<(Node, u64, u64)>())
    }

    pub fn place_of(&self, key: u64) -> Option<u32> {
        self.places.get(&key).copied()
    }

    pub fn add(&mut self, key: u64, node: Node) -> u32 {
        let at = self.nodes.len() as u32;
        self.nodes.push(node);
        self.places.insert(key, at);
        at
    }

    pub fn effort_by(&self, edge: &Edge) -> Effort {
        self.nodes.get(edge.child as usize).map_or(edge.guess, |child| child.effort.for_opponent())
    }

    /// Works out a node's efforts from its edges. Unless that settles it, gives the most promising
    /// edge, and the effort to succeed by the next best.
    pub fn update(&mut self, at: u32, mover: Stone) -> Option<(usize, u32)> {
        let edges = Some(self.nodes[at as usize].edges()).filter(|edges| !edges.is_empty())?;
        let (mut best, mut least, mut runner_up, mut total) = (edges.start, NEVER, NEVER, 0_u32);
        for index in edges {
            let Effort { succeed, fail } = self.effort_by(&self.edges[index]);
            total = total.saturating_add(fail);
            if succeed < least {
                (best, least, runner_up) = (index, succeed, least);
            } else {
                runner_up = runner_up.min(succeed);
            }
        }
        let effort = if least == 0 { Effort::SUCCEEDS } else { Effort { succeed: least, fail: total.min(HARDEST) } };
        self.nodes[at as usize].effort = effort;
        if let Some((_, plies)) = self.decisive_edge(at, mover) {
            self.nodes[at as usize].plies = self.nodes[at as usize].plies.max(plies);
        }
        (effort.succeed > 0 && effort.fail > 0).then_some((best, runner_up))
    }

    fn is_won(&self, at: u32, mover: Stone) -> bool {
        self.nodes[at as usize].effort == if mover == self.attacker { Effort::SUCCEEDS } else { Effort::FAILS }
    }

    /// Where the attacker is proved to win: its quickest move or the defender's slowest, and the plies by it.
    fn decisive_edge(&self, at: u32, mover: Stone) -> Option<(Edge, u8)> {
        let edges = &self.edges[Some(self.nodes[at as usize].edges()).filter(|_| self.is_won(at, mover))?];
        let won = edges.iter().filter(|edge| edge.child != UNSEEN && self.is_won(edge.child, mover.other()));
        let timed = won.map(|edge| (*edge, 1 + self.nodes[edge.child as usize].plies));
        if mover == self.attacker { timed.min_by_key(|edge| edge.1) } else { timed.rev().max_by_key(|edge| edge.1) }
    }

    /// Copies the proof below a won node, whose position is on the board.
    pub fn export(&self, at: u32, board: &mut Board, proofs: &mut Proofs) {
        let (node, decisive) = (&self.nodes[at as usize], self.decisive_edge(at, board.mover()).map(|(edge, _)| edge));
        // The root may be known to win sooner, by a move that this claim leaves out.
        if !proofs.improve(board.key(), Step { next: decisive.map(|edge| edge.cell), plies: node.plies }) && at != ROOT
        {
            return;
        }
        for edge in if board.mover() == self.attacker { decisive.as_slice() } else { &self.edges[node.edges()] } {
            board.play(edge.cell);
            self.export(edge.child, board, proofs);
            board.undo();
        }
    }
}
