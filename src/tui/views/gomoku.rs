//! The Gomoku board.

use ratatui::{
    layout::{Position, Rect, Size},
    style::{Color, Modifier, Style},
};

use super::{
    Reaction, Scene, Shown,
    stones::{Note, StoneBoard, StoneView, move_number, notes},
};
use crate::{
    config::{Action, Key},
    rules::{
        Game, Point, Seat,
        gomoku::{Gomoku, Move, Phase},
        stones::{Stone, StoneGame},
    },
    text::Text,
    tui::{canvas::Canvas, event::Input, look::Look, widgets::KeyHint},
};

impl Shown for Gomoku {
    type View = StoneView;
}

/// The distance between lines in rows, of which each is two columns, and the rows above and below them.
#[derive(Clone, Copy)]
struct Form {
    pitch: u16,
    above: u16,
    below: u16,
}

impl Form {
    fn all(look: &Look) -> impl Iterator<Item = Self> {
        let largest = if look.has_fine_blocks() { 3 } else { 2 };
        let forms = [(3, 2, 2), (3, 1, 2), (2, 1, 2), (1, 1, 1), (1, 0, 1), (1, 0, 0)];
        forms.into_iter().filter(move |form| form.0 <= largest).map(|(pitch, above, below)| Self {
            pitch,
            above,
            below,
        })
    }

    /// The columns before the first line, which hold the row numbers.
    fn left(self) -> u16 {
        if self.pitch == 1 { 4 } else { 6 }
    }

    fn lines(self, points: u8) -> Size {
        let span = u16::from(points - 1) * self.pitch;
        Size::new(2 * span + 1, span + 1)
    }

    fn size(self, points: u8) -> Size {
        let lines = self.lines(points);
        Size::new(self.left() + lines.width + self.left() - 2, self.above + lines.height + self.below)
    }
}

impl StoneBoard for Gomoku {
    fn sizes(&self, look: &Look) -> Vec<Size> {
        Form::all(look).map(|form| form.size(self.size())).collect()
    }

    fn draw(scene: &Scene<Self>, cursor: Option<Point>, canvas: &mut Canvas, area: Rect) {
        let (game, look) = (scene.game, canvas.look);
        let Some(form) = Form::all(look).find(|form| form.size(game.size()) == area.as_size()) else { return };
        let mut board = Board { scene, look, form, area, canvas };
        board.draw_wood(cursor);
        game.table().grid().stones().for_each(|(point, stone)| board.draw_stone(point, stone));
        notes(scene).into_iter().for_each(|(point, note)| board.draw_note(point, note));
        if let Some(cursor) = cursor {
            board.draw_cursor(cursor);
        }
    }

    fn symbol(stone: Stone, look: &Look) -> char {
        look.glyphs.stone(stone)
    }

    fn digit(&self, digit: char) -> Reaction<Move> {
        let choice = ('1'..).zip(self.phase().choices()).find(|&(key, _)| key == digit);
        choice.map_or(Reaction::Nothing, |(_, &choice)| Reaction::Play(Move::Choose(choice)))
    }

    fn typing_key(canvas: &Canvas) -> KeyHint {
        KeyHint::new(canvas, Action::Type, canvas.text.type_move())
    }

    fn choice_keys(&self, text: Text) -> Vec<KeyHint> {
        let choices = ('1'..).zip(self.phase().choices());
        choices.map(|(digit, &choice)| KeyHint::fixed(Key::Char(digit), text.choice(choice))).collect()
    }

    fn opening_prompt(&self, text: Text) -> Option<String> {
        let spell = |index: usize, choice| format!("{} {}", index + 1, text.choice(choice));
        text.swap2(self.phase(), self.table().to_move()?, spell)
    }

    fn seat_of(&self, stone: Stone) -> Option<Seat> {
        matches!(self.phase(), Phase::Playing { .. }).then(|| self.phase().seat_of(stone))
    }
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
        let x = self.area.x + self.form.left() + 2 * self.form.pitch * u16::from(point.column);
        Position::new(x, self.area.y + self.form.above + self.form.pitch * u16::from(point.row))
    }

    fn has_large_stones(&self) -> bool {
        self.form.pitch > 1 && self.look.has_pixels()
    }

    fn draw_wood(&mut self, cursor: Option<Point>) {
        let (look, size, pitch) = (self.look, self.scene.game.size(), self.form.pitch);
        let grain = Style::new().fg(if look.is_filled() { look.palette.grain } else { look.palette.dim });
        if look.is_filled() {
            self.canvas.paint(self.area, look.palette.wood);
        }
        let lines = Rect::from((self.at(Point::default()), self.form.lines(size)));
        self.canvas.lattice(lines, Size::new(2 * pitch, pitch), grain);
        let ink = Style::new().fg(if look.is_filled() { look.palette.on_badge } else { look.palette.dim });
        let label = |is_aimed_at: bool| if is_aimed_at { look.badge(look.palette.cursor) } else { ink };
        for (index, letter) in (0..size).zip('a'..) {
            let Position { x, y } = self.at(Point::new(index, index));
            let number = format!("{:>2}", size - index);
            self.canvas.put(self.area.x + 1, y, &number, label(cursor.is_some_and(|cursor| cursor.row == index)));
            if self.form.below > 0 {
                let style = label(cursor.is_some_and(|cursor| cursor.column == index));
                self.canvas.glyph(x, self.area.bottom() - 1, letter, style);
            }
        }
        for point in Point::all(size) {
            let Position { x, y } = self.at(point);
            if is_star_point(point, size) {
                self.canvas.glyph(x, y, look.glyphs.star_point, grain);
            }
            self.canvas.on_click(Rect::new(x + 1 - pitch, y - pitch / 2, 2 * pitch, pitch), Input::Cell(point));
        }
    }

    fn draw_stone(&mut self, point: Point, stone: Stone) {
        let (look, palette, table) = (self.look, &self.look.palette, self.scene.game.table());
        let (colour, contrast) = (palette.stones[stone as usize], palette.stones[stone.other() as usize]);
        let (Position { x, y }, number) = (self.at(point), move_number(self.scene, point));
        let highlight = match point {
            _ if table.winning_line().contains(&point) => Some(palette.advised),
            _ if table.last() == Some(point) => Some(palette.faulted),
            _ => None,
        };
        if self.has_large_stones() {
            self.draw_disc(point, colour);
            let face = number.map_or_else(|| look.glyphs.stone(stone).to_string(), |number| number.to_string());
            let ink = if number.is_some() { contrast } else { palette.sheen[stone as usize] };
            let style = highlight.map_or(Style::new().fg(ink), |highlight| look.badge(highlight));
            return self.canvas.centre(Rect::new(x - 1, y, 3, 1), y, &face, style);
        }
        let (ink, is_winning) = (Style::new().fg(colour), table.winning_line().contains(&point));
        let style = match highlight {
            Some(_) if look.is_filled() => ink.bg(if is_winning { palette.winning } else { palette.last }),
            Some(_) if is_winning => look.badge(palette.advised),
            Some(_) => ink.add_modifier(Modifier::UNDERLINED | Modifier::BOLD),
            None => ink,
        };
        match number {
            None => self.canvas.glyph(x, y, look.small_stone(stone), style),
            Some(number) => {
                let style = match (highlight, look.is_filled(), stone) {
                    (Some(highlight), true, _) => look.badge(highlight),
                    (None, true, _) => Style::new().fg(contrast).bg(colour),
                    (_, false, Stone::X) => style.add_modifier(Modifier::REVERSED),
                    (_, false, Stone::O) => style,
                };
                self.canvas.put(x - 1, y, &format!("{:>2}", number % 100), style);
            }
        }
    }

    fn draw_disc(&mut self, point: Point, colour: Color) {
        let (wood, Position { x, y }) = (self.look.palette.wood, self.at(point));
        if self.form.pitch == 3 {
            self.canvas.put(x - 2, y - 1, "▂▆▇▆▂", Style::new().fg(colour).bg(wood));
            self.canvas.paint(Rect::new(x - 2, y, 5, 1), colour);
            self.canvas.put(x - 2, y + 1, "▆▂▁▂▆", Style::new().fg(wood).bg(colour));
            return;
        }
        // Neighbours share the cells between them, and each stone keeps its half.
        let grid = self.scene.game.table().grid();
        let [above, left] = [(-1, 0), (0, -1)].map(|step| {
            let neighbour = point.offset(step, grid.size()).and_then(|next| grid.get(next));
            neighbour.map_or(wood, |stone| self.look.palette.stones[stone as usize])
        });
        self.canvas.put(x - 1, y - 1, "▄▄▄", Style::new().fg(colour).bg(above));
        self.canvas.glyph(x - 2, y, '▐', Style::new().fg(colour).bg(left));
        self.canvas.paint(Rect::new(x - 1, y, 3, 1), colour);
        self.canvas.glyph(x + 2, y, '▌', Style::new().fg(colour).bg(wood));
        self.canvas.put(x - 1, y + 1, "▀▀▀", Style::new().fg(colour).bg(wood));
    }

    fn draw_note(&mut self, point: Point, note: Note) {
        let (look, palette, Position { x, y }) = (self.look, &self.look.palette, self.at(point));
        let digit = |place: usize| char::from_digit(place as u32, 10).unwrap_or('+');
        let (symbol, style) = match note {
            Note::Line(1, _) => ('1', look.badge(palette.advised)),
            Note::Line(place, stone) => (digit(place), look.bold().fg(palette.stones[stone as usize])),
            Note::RunnerUp if look.is_filled() => ('?', look.bold().fg(palette.on_badge)),
            Note::RunnerUp => ('?', look.bold()),
            Note::Played { is_fault: true } => (look.glyphs.cross, look.badge(palette.faulted)),
            Note::Played { is_fault: false } => ('+', look.badge(palette.cursor)),
            Note::Forbidden => (look.glyphs.cross, look.bold().fg(palette.forbidden)),
        };
        if self.form.pitch > 1 {
            self.canvas.fill(Rect::new(x - 1, y, 3, 1), ' ', style);
        }
        self.canvas.glyph(x, y, symbol, style);
    }

    fn draw_cursor(&mut self, point: Point) {
        let (look, Position { x, y }) = (self.look, self.at(point));
        let style = look.badge(look.palette.cursor).add_modifier(Modifier::BOLD);
        if self.scene.game.table().grid().get(point).is_none()
            && notes(self.scene).iter().all(|(noted, _)| *noted != point)
        {
            self.canvas.glyph(x, y, '+', style);
        }
        self.canvas.glyph(x - 1, y, '[', style);
        self.canvas.glyph(x + 1, y, ']', style);
    }
}
