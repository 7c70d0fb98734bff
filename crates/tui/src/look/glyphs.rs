//! The characters that things are drawn with. Arrays of directions go up, down, left, right.

use rules::{Direction, stones::Stone};

pub struct Glyphs {
    /// By the arms that meet in a cell, as the bits up 1, down 2, left 4, right 8.
    junctions: [char; 16],
    arrows: [char; 4],
    heads: [char; 4],
    stones: [char; 2],
    marks: [char; 2],
    /// Of a card: the top two, then the bottom two.
    pub corners: [char; 4],
    /// Of a scroll bar.
    pub thumb: char,
    pub dot: char,
    pub star: char,
    pub star_point: char,
    pub cross: char,
    pub pointer: char,
    pub steppers: [char; 2],
}

pub const UNICODE: Glyphs = Glyphs {
    junctions: [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'],
    arrows: ['↑', '↓', '←', '→'],
    heads: ['▲', '▼', '◄', '►'],
    stones: ['●', '○'],
    marks: ['X', 'O'],
    corners: ['╭', '╮', '╰', '╯'],
    thumb: '┃',
    dot: '●',
    star: '★',
    star_point: '╋',
    cross: '×',
    pointer: '►',
    steppers: ['‹', '›'],
};

pub const ASCII: Glyphs = Glyphs {
    junctions: [' ', '|', '|', '|', '-', '+', '+', '+', '-', '+', '+', '+', '-', '+', '+', '+'],
    arrows: ['^', 'v', '<', '>'],
    heads: ['^', 'v', '<', '>'],
    stones: ['X', 'O'],
    marks: ['X', 'O'],
    corners: ['+'; 4],
    thumb: '#',
    dot: '*',
    star: '*',
    star_point: ':',
    cross: '!',
    pointer: '>',
    steppers: ['<', '>'],
};

pub const CLASSIC: Glyphs = Glyphs { stones: ['*', 'O'], marks: ['*', '#'], ..ASCII };

impl Glyphs {
    pub fn junction(&self, arms: [bool; 4]) -> char {
        self.junctions[arms.iter().rev().fold(0, |bits, &arm| bits << 1 | usize::from(arm))]
    }

    pub fn rule(&self) -> char {
        self.junction([false, false, true, true])
    }

    pub fn arrow(&self, direction: Direction) -> char {
        self.arrows[direction as usize]
    }

    pub fn head(&self, direction: Direction) -> char {
        self.heads[direction as usize]
    }

    pub fn stone(&self, stone: Stone) -> char {
        self.stones[stone as usize]
    }

    pub fn mark(&self, stone: Stone) -> char {
        self.marks[stone as usize]
    }
}
