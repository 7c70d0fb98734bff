//! The Gomoku board: the wood, the lines, and what is on each point.

mod form;

use std::{cmp::Reverse, collections::BTreeMap};

use app::{
    board::{Placed, Sign, Stones},
    config::ThemeName,
    environment::Depth,
};
use form::{Form, Scale};
use ratatui_core::{
    layout::{Position, Rect, Size},
    style::{Color, Modifier, Style},
};
use rules::{Point, stones::Stone};

use super::signs::{Inks, wording};
use crate::{
    canvas::{Canvas, width},
    event::Target,
    look::Look,
};

pub fn sizes(points: u8, look: &Look) -> Vec<Size> {
    Form::all(look).map(|form| form.size(points)).collect()
}

pub fn draw(stones: &Stones, cursor: Option<Point>, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let Some(form) = Form::all(look).find(|form| form.size(stones.size) == area.as_size()) else { return };
    let mut board = Board { stones, cursor, look, form, area, canvas };
    board.draw_wood();
    let labels = board.labels();
    stones.placed.iter().for_each(|placed| board.draw_stone(placed));
    board.draw_rims();
    labels.iter().for_each(|(&point, (words, style))| board.draw_label(point, words, *style));
    if let Some(cursor) = cursor {
        board.draw_cursor(cursor, labels.get(&cursor).map(|(words, _)| width(words)));
        Point::all(stones.size).for_each(|point| canvas.on_click(form.reach(area, point), Target::Point(point)));
    }
}

/// The style of what is written on a stone.
fn numeral(stone: Stone, look: &Look) -> Style {
    let [own, other] = [stone, stone.other()].map(|side| look.palette.stones[side as usize]);
    if look.is_filled() { Style::new().fg(other).bg(own) } else { look.bold().fg(own) }
}

fn is_star_point(point: Point, size: u8) -> bool {
    let inset = if size >= 13 { 3 } else { 2 };
    let is_on_star_line = |at: u8| size >= 9 && (at == inset || at == size - 1 - inset);
    (is_on_star_line(point.row) && is_on_star_line(point.column)) || (size % 2 == 1 && point == Point::centre(size))
}

struct Board<'a, 'b> {
    stones: &'a Stones,
    cursor: Option<Point>,
    look: &'a Look,
    form: Form,
    area: Rect,
    canvas: &'a mut Canvas<'b>,
}

impl Board<'_, '_> {
    fn at(&self, point: Point) -> Position {
        self.form.at(self.area, point)
    }

    fn ink(&self) -> Style {
        if self.look.is_filled() { Style::new().fg(self.look.palette.on_badge) } else { Style::new() }
    }

    /// The colour around a stone that should be noticed.
    fn rim(&self, placed: &Placed) -> Option<Color> {
        let palette = &self.look.palette;
        let rims = [
            (self.cursor == Some(placed.point), palette.cursor),
            (placed.stands_out, palette.winning),
            (placed.is_last, palette.last),
        ];
        rims.into_iter().find(|&(applies, _)| applies).map(|(_, colour)| colour)
    }

    /// What is written on each point. A column stays free between any two, so that they never read as one.
    fn labels(&self) -> BTreeMap<Point, (String, Style)> {
        let (look, size, is_compact) = (self.look, self.stones.size, self.form.scale == Scale::Compact);
        let beside = |point: Point| [-1, 1].into_iter().filter_map(move |side| point.offset((0, side), size));
        let sides = [Stone::X, Stone::O].map(|stone| numeral(stone, look));
        let ghost = |side: usize| Style { bg: sides[side].bg.and(Some(look.palette.ghosts[side])), ..sides[side] };
        let dots = look.palette.stones.map(|colour| look.bold().fg(colour));
        let inks = Inks { plain: self.ink().add_modifier(Modifier::BOLD), numbers: [0, 1].map(ghost), dots };
        let on_stone = |placed: &Placed| match placed.stone {
            _ if placed.stands_out && !look.has_pixels() => look.badge(look.palette.advised),
            Stone::X if !look.is_filled() => sides[0].add_modifier(Modifier::REVERSED),
            stone => sides[stone as usize],
        };
        let mut labels = BTreeMap::new();
        let is_written = |sign: &Sign| matches!(sign, Sign::Label(..) | Sign::Mark(..));
        let mut signs: Vec<_> = self.stones.signs.iter().collect();
        signs.sort_by_key(|(point, _)| *point);
        for (index, &(point, sign)) in signs.iter().enumerate() {
            // What a person wrote does not give way to advice.
            let next = signs.get(index + 1).filter(|next| Some(next.0) == point.offset((0, 1), size));
            let is_crowded = is_compact && next.is_some_and(|(_, next)| is_written(next) || !is_written(sign));
            let (words, style) = wording(sign, if is_crowded { 1 } else { self.form.label_width() }, &inks, look);
            let before = point.offset((0, -1), size).and_then(|before| labels.get(&before));
            if !is_compact || before.is_none_or(|(before, _): &(String, _)| width(before) == 1) {
                labels.insert(*point, (words, self.stones.at(*point).map_or(style, on_stone)));
            }
        }
        // Where there is no room for two numbers, the later wins.
        let mut numbered: Vec<_> = self.stones.placed.iter().filter_map(|it| Some((it.number?, it))).collect();
        numbered.sort_unstable_by_key(|&(number, _)| Reverse(number));
        for (number, placed) in numbered {
            let number = number % 10_usize.pow(self.form.label_width().into());
            if !is_compact || !beside(placed.point).any(|next| labels.contains_key(&next)) {
                labels.entry(placed.point).or_insert((number.to_string(), on_stone(placed)));
            }
        }
        labels
    }

    fn draw_lines(&mut self, grain: Style) {
        let (look, size) = (self.look, self.stones.size);
        let lines = Rect::from((self.at(Point::default()), self.form.lines(size)));
        let stars: Vec<Position> =
            Point::all(size).filter(|&point| is_star_point(point, size)).map(|point| self.at(point)).collect();
        let star = grain.fg(look.palette.on_badge);
        match self.form.scale {
            // Without colours, lines would be as strong as the stones.
            _ if !look.has_colour() && look.theme != ThemeName::Classic => {
                for at in Point::all(size).map(|point| self.form.at(self.area, point)) {
                    self.canvas.glyph(at.x, at.y, if stars.contains(&at) { '+' } else { '.' }, grain);
                }
            }
            Scale::Medium => {
                for at in lines.positions() {
                    let (x, y) = (at.x - lines.x, at.y - lines.y);
                    let is_at_star = stars.iter().any(|star| Rect::new(star.x, star.y, 2, 2).contains(at));
                    let underline = if y % 2 == 0 && x > 0 { Modifier::UNDERLINED } else { Modifier::empty() };
                    let style = if is_at_star { star } else { grain }.add_modifier(underline);
                    self.canvas.glyph(at.x, at.y, if x % 4 == 0 && y > 0 { '▕' } else { ' ' }, style);
                }
            }
            // A stone is two cells wide, so its lines cross between them. A terminal with true colours can strike out.
            Scale::Wide | Scale::Compact if look.has_fine_blocks() && look.depth == Depth::True => {
                for at in lines.positions() {
                    let is_at_star = stars.iter().any(|star| Rect::new(star.x, star.y, 2, 1).contains(at));
                    let stroke = if at.x > lines.x { Modifier::CROSSED_OUT } else { Modifier::empty() };
                    let symbol = if (at.x - lines.x) % self.form.pitch().width == 0 { '▕' } else { ' ' };
                    self.canvas.glyph(at.x, at.y, symbol, if is_at_star { star } else { grain }.add_modifier(stroke));
                }
            }
            _ => {
                self.canvas.lattice(lines, self.form.pitch(), grain);
                stars.into_iter().for_each(|at| self.canvas.glyph(at.x, at.y, look.glyphs.star_point, grain));
            }
        }
    }

    fn draw_wood(&mut self) {
        let (look, size, cursor) = (self.look, self.stones.size, self.cursor);
        if look.is_filled() {
            self.canvas.paint(self.area, look.palette.wood);
        }
        self.draw_lines(if look.is_filled() { Style::new().fg(look.palette.grain) } else { look.rule() });
        let ink = if look.is_filled() { self.ink() } else { look.dim() };
        let label = |is_aimed_at: bool| if is_aimed_at { look.badge(look.palette.cursor) } else { ink };
        for (index, letter) in (0..size).zip('a'..) {
            let Position { x, y } = self.at(Point::new(index, index));
            let number = format!("{:>2}", size - index);
            self.canvas.put(self.area.x + 1, y, &number, label(cursor.is_some_and(|cursor| cursor.row == index)));
            // With no row to spare, the letters stand on the last line, or on the first where a stone covers one.
            let is_covered = self.form.below == 0 && self.stones.at(Point::new(size - 1, index)).is_some();
            let y = if is_covered { self.area.y } else { self.area.bottom() - 1 };
            self.canvas.glyph(x, y, letter, label(cursor.is_some_and(|cursor| cursor.column == index)));
        }
    }

    fn draw_stone(&mut self, placed: &Placed) {
        let (look, palette, Position { x, y }) = (self.look, &self.look.palette, self.at(placed.point));
        let (side, rim) = (placed.stone as usize, self.rim(placed));
        let (colour, ground) = (palette.stones[side], rim.unwrap_or(palette.wood));
        let (cap, foot) = (Style::new().fg(colour).bg(ground), Style::new().fg(ground).bg(colour));
        let glyph = look.glyphs.stone(placed.stone);
        match self.form.scale {
            Scale::Large => {
                self.canvas.put(x - 2, y - 1, "▂▅▆▅▂", cap);
                self.canvas.paint(Rect::new(x - 2, y, 5, 1), colour);
                self.canvas.put(x - 2, y + 1, "▆▃▂▃▆", foot);
            }
            Scale::Medium => {
                self.canvas.put(x - 1, y, "▗▆▆▖", cap);
                self.canvas.put(x - 1, y + 1, "▝  ▘", cap);
                self.canvas.put(x, y + 1, "▂▂", foot);
            }
            // The eighth that is left free parts a stone from the one above it.
            Scale::Wide if look.has_fine_blocks() => _ = self.canvas.put(x, y, "▇▇", cap),
            Scale::Compact if look.has_fine_blocks() => {
                let before =
                    (0..placed.point.column).rev().map(|column| self.stones.at(Point { column, ..placed.point }));
                let run = before.take_while(|it| it.is_some_and(|it| it.stone == placed.stone)).count();
                let shade = [colour, palette.next_stones[side]][run % 2];
                match rim {
                    Some(rim) => self.canvas.put(x, y, "[]", look.bold().fg(rim).bg(colour)),
                    None => self.canvas.put(x, y, "▇▇", cap.fg(shade)),
                };
            }
            _ if look.is_filled() => {
                let chip = numeral(placed.stone, look);
                let chip = rim.filter(|_| !self.has_rims()).map_or(chip, |rim| look.badge(rim));
                let words = if self.has_rims() { "()".to_owned() } else { glyph.to_string() };
                self.canvas.put(x, y, &words, chip);
            }
            _ if placed.stands_out => self.canvas.glyph(x, y, glyph, look.badge(palette.advised)),
            _ if placed.is_last => self.canvas.glyph(x, y, glyph, look.bold().fg(colour).underlined()),
            _ => self.canvas.glyph(x, y, glyph, Style::new().fg(colour)),
        }
    }

    /// Whether the columns between the points can show half a cell of colour to either side.
    fn has_rims(&self) -> bool {
        self.look.has_pixels() && matches!(self.form.scale, Scale::Wide | Scale::Sparse)
    }

    fn draw_rims(&mut self) {
        let mut rims: BTreeMap<Point, Color> =
            self.stones.placed.iter().filter_map(|placed| Some((placed.point, self.rim(placed)?))).collect();
        rims.extend(self.cursor.map(|cursor| (cursor, self.look.palette.cursor)));
        for (&point, &colour) in rims.iter().filter(|_| self.look.has_pixels()) {
            let (Position { x, y }, wood) = (self.at(point), self.look.palette.wood);
            let before = point.offset((0, -1), self.stones.size).filter(|_| self.form.scale == Scale::Wide);
            let before = before.and_then(|before| rims.get(&before).copied());
            if self.has_rims() {
                self.canvas.glyph(x - 1, y, '▐', Style::new().fg(colour).bg(before.unwrap_or(wood)));
                self.canvas.glyph(x + 2, y, '▌', Style::new().fg(colour).bg(wood));
            }
        }
    }

    fn draw_label(&mut self, point: Point, words: &str, style: Style) {
        let (Position { x, y }, scale) = (self.at(point), self.form.scale);
        let left = x - u16::from(scale == Scale::Large || width(words) > 2);
        // A patch is as wide as a stone, and plain words leave the lines alone.
        let patch = match style
            .bg
            .filter(|_| self.look.is_filled() && (scale != Scale::Compact || self.look.has_fine_blocks()))
        {
            Some(_) if scale == Scale::Large => 3,
            Some(_) => width(words).max(2),
            None => 0,
        };
        if let (Scale::Medium, Some(colour), None) = (scale, style.bg, self.stones.at(point)) {
            self.canvas.fill(Rect::new(left, y + 1, patch, 1), '▀', Style::new().fg(colour));
        }
        self.canvas.fill(Rect::new(left, y, patch, 1), ' ', style);
        let indent = if scale == Scale::Large { u16::from(width(words) == 1) } else { 0 };
        self.canvas.put(left + indent, y, words, style);
    }

    fn draw_cursor(&mut self, point: Point, label_width: Option<u16>) {
        let (look, Position { x, y }) = (self.look, self.at(point));
        let (style, has_stone) = (look.badge(look.palette.cursor).bold(), self.stones.at(point).is_some());
        let is_bare = !has_stone && label_width.is_none();
        match self.form.scale {
            Scale::Medium | Scale::Large if has_stone => {}
            Scale::Medium => {
                let corners = [(x - 1, y, '┌'), (x + 2, y, '┐'), (x - 1, y + 1, '└'), (x + 2, y + 1, '┘')];
                corners.into_iter().for_each(|(x, y, corner)| self.canvas.glyph(x, y, corner, style));
            }
            Scale::Compact if look.has_fine_blocks() && has_stone && label_width.is_none() => {}
            scale if is_bare && (self.has_rims() || (scale == Scale::Compact && look.has_fine_blocks())) => {
                let in_hand = self.stones.in_hand.map(|stone| look.palette.stones[stone as usize]);
                self.canvas.put(x, y, in_hand.map_or("  ", |_| "╺╸"), style.fg(in_hand.unwrap_or_default()));
            }
            _ if self.has_rims() => {}
            scale => {
                if is_bare {
                    self.canvas.glyph(x, y, '+', style);
                }
                let (left, columns) =
                    if scale == Scale::Large && !is_bare { (x - 1, 3) } else { (x, label_width.unwrap_or(1)) };
                self.canvas.glyph(left - 1, y, '[', style);
                self.canvas.glyph(left + columns, y, ']', style);
            }
        }
    }
}
