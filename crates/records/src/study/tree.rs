//! A tree of moves, laid out flat so that millions of nodes are cheap and nothing recurses.

use std::{iter::successors, num::NonZeroU32};

use serde::{Deserialize, Serialize};

use super::Notes;
use rules::{Point, stones::Stone};

pub const MAX_NODES: usize = 5_000_000;
/// Far more than any board has room for, since not every node is a move.
pub const MAX_DEPTH: u16 = 4_000;

/// Nodes are numbered in the order in which they were added, and keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// A number from outside may name no node: see [`Tree::holds`].
    pub fn numbered(number: u32) -> Self {
        NonZeroU32::new(number).map_or(Self::ROOT, Self)
    }

    pub fn number(self) -> u32 {
        self.0.get()
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A move as files know it. Nothing has checked it yet, so its point may be taken or off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub stone: Stone,
    /// `None` is a pass.
    pub point: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("overgrown study: {self:?}")]
pub enum Overgrown {
    Nodes,
    Depth,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// Where its notes lie in the tree's text.
    notes: (u32, u32),
    step: Option<Step>,
    depth: u16,
}

#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    text: String,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], text: String::new() }
    }
}

impl Tree {
    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    /// The root has none, nor has a node that only holds notes.
    pub fn step(&self, id: NodeId) -> Option<Step> {
        self.node(id).step
    }

    pub fn notes(&self, id: NodeId) -> Notes<'_> {
        let (start, end) = self.node(id).notes;
        Notes(&self.text[start as usize..end as usize])
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// `id`, then the first child of each node.
    pub fn main_line(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(id), |&node| self.first_child(node))
    }

    pub fn main_end(&self, id: NodeId) -> NodeId {
        self.main_line(id).last().unwrap_or(id)
    }

    /// From the root down to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    pub fn holds(&self, id: NodeId) -> bool {
        id.index() < self.nodes.len()
    }

    /// The node's place among its siblings, from 0. `None` once it has been taken out.
    pub fn rank(&self, id: NodeId) -> Option<usize> {
        self.children(self.parent(id)?).position(|child| child == id)
    }

    /// Returns the rank that it had. A node that is taken out keeps its parent, and can be put back.
    pub fn set_rank(&mut self, id: NodeId, rank: Option<usize>) -> Option<usize> {
        let (parent, before) = (self.parent(id)?, self.rank(id));
        let mut children: Vec<NodeId> = self.children(parent).filter(|&child| child != id).collect();
        if let Some(rank) = rank {
            children.insert(rank.min(children.len()), id);
        }
        self.node_mut(parent).last_child = children.last().copied();
        let link = |next, child| {
            self.node_mut(child).next_sibling = next;
            Some(child)
        };
        let first = children.into_iter().rev().fold(None, link);
        self.node_mut(parent).first_child = first;
        before
    }

    /// The node that adding a child would make.
    pub fn next_id(&self, parent: NodeId) -> Result<NodeId, Overgrown> {
        match (self.node(parent).depth, self.nodes.len()) {
            (MAX_DEPTH.., _) => Err(Overgrown::Depth),
            (_, MAX_NODES..) => Err(Overgrown::Nodes),
            (_, count) => Ok(NodeId::numbered(count as u32 + 1)),
        }
    }

    /// Adds a last child.
    pub fn add(&mut self, parent: NodeId, step: Option<Step>) -> Result<NodeId, Overgrown> {
        let (id, depth) = (self.next_id(parent)?, self.node(parent).depth + 1);
        self.nodes.push(Node { parent: Some(parent), step, depth, ..Node::default() });
        match self.node_mut(parent).last_child.replace(id) {
            Some(elder) => self.node_mut(elder).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        Ok(id)
    }

    pub fn set_step(&mut self, id: NodeId, step: Step) {
        self.node_mut(id).step = Some(step);
    }

    pub fn set_notes(&mut self, id: NodeId, notes: &str) {
        let start = self.text.len() as u32;
        self.text.push_str(notes);
        self.node_mut(id).notes = (start, self.text.len() as u32);
    }

    /// Sets one property, or removes it if `text` is empty.
    pub fn set_text(&mut self, id: NodeId, name: &str, text: &str) {
        self.set_notes(id, &self.notes(id).with_text(name, text));
    }
}
