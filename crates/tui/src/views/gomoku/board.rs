//! Draws the wood, the lines and the stones.

use std::{cmp::Reverse, collections::BTreeMap};

use ratatui_core::{
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};

use super::form::{Form, Scale};
use crate::{
    canvas::Canvas,
    event::Input,
    look::Look,
    views::{
        Scene,
        stones::{Note, move_number, notes},
    },
};
use rules::{
    Game, Point,
    gomoku::Gomoku,
    stones::{Stone, StoneGame},
};
use store::config::ThemeName;

pub fn draw(scene: &Scene<Gomoku>, cursor: Option<Point>, canvas: &mut Canvas, area: Rect) {
    let (game, look) = (scene.game, canvas.look);
    let Some(form) = Form::all(look).find(|form| form.size(game.size()) == area.as_size()) else { return };
    let mut board = Board { scene, look, form, area, canvas };
    board.draw_wood(cursor);
    let numbers = board.numbers();
    game.goban()
        .grid()
        .stones()
        .for_each(|(point, stone)| board.draw_stone(point, stone, numbers.get(&point).copied()));
    notes(scene).into_iter().for_each(|(point, note)| board.draw_note(point, note));
    if let Some(cursor) = cursor {
        board.draw_cursor(cursor);
    }
}

/// The style of a character that stands for a stone. White on wood would be too faint to read.
pub fn numeral(stone: Stone, look: &Look) -> Style {
    let [own, other] = [stone, stone.other()].map(|side| look.palette.stones[side as usize]);
    if look.is_filled() { Style::new().fg(other).bg(own) } else { look.bold().fg(own) }
}

fn is_star_point(point: Point, size: u8) -> bool {
    let inset = if size >= 13 { 3 } else { 2 };
    let is_on_star_line = |at: u8| size >= 9 && (at == inset || at == size - 1 - inset);
    (is_on_star_line(point.row) && is_on_star_line(point.column)) || (size % 2 == 1 && point == Point::centre(size))
}

struct Board<'a, 'b> {
    scene: &'a Scene<'a, Gomoku>,
    look: &'a Look,
    form: Form,
    area: Rect,
    canvas: &'a mut Canvas<'b>,
}

impl Board<'_, '_> {
    fn at(&self, point: Point) -> Position {
        self.form.at(self.area, point)
    }

    /// The numbers to show. On a compact board two that are side by side would read as one, so the later wins.
    fn numbers(&self) -> BTreeMap<Point, usize> {
        let stones = self.scene.game.goban().grid().stones();
        let mut all: Vec<_> = stones.filter_map(|(point, _)| Some((point, move_number(self.scene, point)?))).collect();
        all.sort_unstable_by_key(|&(_, number)| Reverse(number));
        let mut shown = BTreeMap::new();
        for (point, number) in all {
            let mut beside = [-1, 1].into_iter().filter_map(|side| point.offset((0, side), self.scene.game.size()));
            if self.form.scale != Scale::Compact || !beside.any(|next| shown.contains_key(&next)) {
                shown.insert(point, number);
            }
        }
        shown
    }

    fn draw_lines(&mut self, grain: Style) {
        let size = self.scene.game.size();
        let lines = Rect::from((self.at(Point::default()), self.form.lines(size)));
        let stars: Vec<Position> =
            Point::all(size).filter(|&point| is_star_point(point, size)).map(|point| self.at(point)).collect();
        // Without colours, lines would be as strong as the stones.
        if !self.look.has_colour() && self.look.theme != ThemeName::Classic {
            let points: Vec<Position> = Point::all(size).map(|point| self.at(point)).collect();
            let dot = |at| if stars.contains(at) { '+' } else { '.' };
            return points.iter().for_each(|at| self.canvas.glyph(at.x, at.y, dot(at), grain));
        }
        if self.form.scale != Scale::Medium {
            self.canvas.lattice(lines, self.form.pitch(), grain);
            return stars.into_iter().for_each(|at| self.canvas.glyph(at.x, at.y, self.look.glyphs.star_point, grain));
        }
        for at in lines.positions() {
            let (x, y) = (at.x - lines.x, at.y - lines.y);
            let is_at_star = stars.iter().any(|star| Rect::new(star.x, star.y, 2, 2).contains(at));
            let style = if is_at_star { grain.fg(self.look.palette.on_badge) } else { grain };
            let underline = if y % 2 == 0 && x > 0 { Modifier::UNDERLINED } else { Modifier::empty() };
            self.canvas.glyph(at.x, at.y, if x % 4 == 0 && y > 0 { '▕' } else { ' ' }, style.add_modifier(underline));
        }
    }

    fn draw_wood(&mut self, cursor: Option<Point>) {
        let (look, size) = (self.look, self.scene.game.size());
        let grain = Style::new().fg(if look.is_filled() { look.palette.grain } else { look.palette.dim });
        if look.is_filled() {
            self.canvas.paint(self.area, look.palette.wood);
        }
        self.draw_lines(grain);
        let ink = Style::new().fg(if look.is_filled() { look.palette.on_badge } else { look.palette.dim });
        let label = |is_aimed_at: bool| if is_aimed_at { look.badge(look.palette.cursor) } else { ink };
        for (index, letter) in (0..size).zip('a'..) {
            let Position { x, y } = self.at(Point::new(index, index));
            let number = format!("{:>2}", size - index);
            self.canvas.put(self.area.x + 1, y, &number, label(cursor.is_some_and(|cursor| cursor.row == index)));
            // With no row to spare, the letters stand on the last line, or on the first where a stone covers one.
            let is_covered =
                self.form.below == 0 && self.scene.game.goban().grid().get(Point::new(size - 1, index)).is_some();
            let y = if is_covered { self.area.y } else { self.area.bottom() - 1 };
            self.canvas.glyph(x, y, letter, label(cursor.is_some_and(|cursor| cursor.column == index)));
        }
        for point in Point::all(size) {
            self.canvas.on_click(self.form.reach(self.area, point), Input::Cell(point));
        }
    }

    fn draw_stone(&mut self, point: Point, stone: Stone, number: Option<usize>) {
        let (look, palette, table) = (self.look, &self.look.palette, self.scene.game.goban());
        let Position { x, y } = self.at(point);
        let stands_out = table.winning_line().contains(&point) || self.scene.marked.contains(&point);
        let highlight = match point {
            _ if stands_out => Some(palette.advised),
            _ if table.last() == Some(point) => Some(palette.faulted),
            _ => None,
        };
        let ink = Style::new().fg(palette.stones[stone as usize]);
        let ground = highlight.map_or(palette.wood, |_| if stands_out { palette.winning } else { palette.last });
        if matches!(self.form.scale, Scale::Medium | Scale::Large) {
            return self.draw_disc(point, stone, ground, number);
        }
        let style = match highlight {
            Some(_) if look.is_filled() => ink.bg(ground),
            Some(_) if stands_out => look.badge(palette.advised),
            Some(_) => ink.add_modifier(Modifier::UNDERLINED | Modifier::BOLD),
            None => ink,
        };
        let chip = highlight.map_or(numeral(stone, look), |highlight| look.badge(highlight));
        match (number, look.is_filled(), stone) {
            (Some(number), true, _) => self.draw_number(point, number, chip),
            (Some(number), false, Stone::X) => self.draw_number(point, number, style.add_modifier(Modifier::REVERSED)),
            (Some(number), false, Stone::O) => self.draw_number(point, number, style),
            (None, true, _) if look.is_ascii => self.canvas.glyph(x, y, look.glyphs.stone(stone), chip),
            (None, true, _) if self.form.scale != Scale::Compact => {
                let core = if look.has_fine_blocks() { '●' } else { look.glyphs.stone(stone) };
                self.canvas.put(x - 1, y, &format!("({core})"), style.add_modifier(Modifier::BOLD));
            }
            (None, ..) => self.canvas.glyph(x, y, look.small_stone(stone), style),
        }
    }

    fn draw_number(&mut self, point: Point, number: usize, style: Style) {
        let Position { x, y } = self.at(point);
        self.canvas.put(x - 1, y, &format!("{:>2}", number % 100), style);
    }

    fn draw_disc(&mut self, point: Point, stone: Stone, ground: Color, number: Option<usize>) {
        let (look, Position { x, y }) = (self.look, self.at(point));
        let colour = look.palette.stones[stone as usize];
        let (cap, foot) = (Style::new().fg(colour).bg(ground), Style::new().fg(ground).bg(colour));
        let digits = if self.form.scale == Scale::Medium {
            self.canvas.put(x - 1, y, "▗▆▆▖", cap);
            self.canvas.put(x - 1, y + 1, "▝  ▘", cap);
            self.canvas.put(x, y + 1, "▂▂", foot);
            number.map(|number| (x - u16::from(number > 99), format!("{number:>2}")))
        } else {
            self.canvas.put(x - 2, y - 1, "▂▅▆▅▂", cap);
            self.canvas.paint(Rect::new(x - 2, y, 5, 1), colour);
            self.canvas.put(x - 2, y + 1, "▆▃▂▃▆", foot);
            self.canvas.glyph(x, y, look.glyphs.stone(stone), Style::new().fg(look.palette.sheen[stone as usize]));
            number.map(|number| (x - 1, format!("{number:^3}")))
        };
        if let Some((x, digits)) = digits {
            self.canvas.put(x, y, &digits, numeral(stone, look));
        }
    }

    fn draw_note(&mut self, point: Point, note: Note) {
        let (look, palette, Position { x, y }) = (self.look, &self.look.palette, self.at(point));
        let digit = |place: usize| char::from_digit(place as u32, 10).unwrap_or('+');
        let (symbol, style) = match note {
            Note::Line(1, _) => ('1', look.badge(palette.advised)),
            Note::Line(place, stone) => (digit(place), numeral(stone, look)),
            Note::RunnerUp if look.is_filled() => ('?', look.bold().fg(palette.on_badge)),
            Note::RunnerUp => ('?', look.bold()),
            Note::Played { is_fault: true } => (look.glyphs.cross, look.badge(palette.faulted)),
            Note::Played { is_fault: false } => ('+', look.badge(palette.cursor)),
            Note::Allowed if look.is_filled() => ('+', look.bold().fg(palette.on_badge)),
            Note::Allowed => ('+', look.accent()),
            Note::Barred if look.is_filled() => (look.glyphs.cross, look.bold().fg(palette.on_badge)),
            Note::Barred => (look.glyphs.cross, look.bad()),
            Note::Marked => ('*', look.badge(palette.winning)),
            Note::Offered(letter) => (letter, look.badge(palette.advised)),
            Note::Forbidden if look.is_filled() => {
                (look.glyphs.cross, look.bold().fg(palette.stones[1]).bg(palette.forbidden))
            }
            Note::Forbidden => (look.glyphs.cross, look.bad()),
        };
        // These must not look like stones that are there.
        let is_slim = matches!(note, Note::Line(2.., _) | Note::Forbidden | Note::Barred);
        match (self.form.scale, style.bg) {
            (Scale::Medium, Some(colour)) => {
                self.canvas.put(x, y + 1, "▀▀", Style::new().fg(colour));
                self.canvas.put(x, y, &format!(" {symbol}"), style);
                return;
            }
            (Scale::Compact | Scale::Medium, _) => {}
            (Scale::Wide, _) if is_slim => {}
            _ => self.canvas.fill(Rect::new(x - 1, y, 3, 1), ' ', style),
        }
        self.canvas.glyph(x, y, symbol, style);
    }

    fn draw_cursor(&mut self, point: Point) {
        let (look, Position { x, y }) = (self.look, self.at(point));
        let style = look.badge(look.palette.cursor).add_modifier(Modifier::BOLD);
        let stone = self.scene.game.goban().grid().get(point);
        match (self.form.scale, stone) {
            (Scale::Medium | Scale::Large, Some(stone)) => {
                self.draw_disc(point, stone, look.palette.cursor, move_number(self.scene, point));
            }
            (Scale::Medium, None) => {
                let corners = [(x - 1, y, '┌'), (x + 2, y, '┐'), (x - 1, y + 1, '└'), (x + 2, y + 1, '┘')];
                corners.into_iter().for_each(|(x, y, corner)| self.canvas.glyph(x, y, corner, style));
            }
            _ => {
                if stone.is_none() && notes(self.scene).iter().all(|(noted, _)| *noted != point) {
                    self.canvas.glyph(x, y, '+', style);
                }
                let has_two_digits = move_number(self.scene, point).is_some_and(|number| number > 9);
                self.canvas.glyph(x - 1 - u16::from(has_two_digits), y, '[', style);
                self.canvas.glyph(x + 1, y, ']', style);
            }
        }
    }
}
