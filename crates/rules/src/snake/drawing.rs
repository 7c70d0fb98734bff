//! Reads a map as people write it: a few settings, and the field drawn as text.

use std::ops::RangeInclusive;

use super::settings::{SPEEDS, USUAL_SPEED, Walls};
use crate::{Named, Point, Shape, named_enum, typed};

pub const SIDES: RangeInclusive<usize> = 4..=60;
pub const GOALS: RangeInclusive<u16> = 1..=9999;

named_enum!(Setting { Goal = "goal", Speed = "speed", Walls = "walls" });

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {flaw:?}")]
pub struct BadMap {
    /// From 1.
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    UnknownSetting(String),
    RepeatedSetting(Setting),
    Value(Setting, String),
    Symbol { column: usize, symbol: char },
    Ragged { cells: usize, usual: usize },
    Size { rows: usize, columns: usize },
    NoField,
    NoStart,
    SecondStart,
    NoRoom { least: usize },
}

pub struct Settings {
    pub goal: Option<u16>,
    pub speed: u8,
    pub walls: Walls,
    stated: Vec<Setting>,
}

impl Settings {
    fn read(&mut self, name: &str, value: &str) -> Result<(), Flaw> {
        let setting = Setting::named(name).ok_or_else(|| Flaw::UnknownSetting(name.to_owned()))?;
        if self.stated.contains(&setting) {
            return Err(Flaw::RepeatedSetting(setting));
        }
        self.stated.push(setting);
        let bad = || Flaw::Value(setting, value.to_owned());
        match setting {
            Setting::Goal => self.goal = Some(value.parse().ok().filter(|goal| GOALS.contains(goal)).ok_or_else(bad)?),
            Setting::Speed => self.speed = value.parse().ok().filter(|speed| SPEEDS.contains(speed)).ok_or_else(bad)?,
            Setting::Walls => self.walls = Walls::named(value).ok_or_else(bad)?,
        }
        Ok(())
    }
}

/// The name and value of a normalised line, unless it is a row of the field.
fn as_setting(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_at(line.find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(line.len()));
    let is_drawn = name.is_empty() || rest.contains(['#', '@']) || rest.contains("..") || rest.contains(". .");
    (Setting::named(name).is_some() || !is_drawn).then(|| (name, rest.trim_start_matches([' ', ':', '='])))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Wall,
    Floor,
    Start,
}

struct Row {
    line: usize,
    cells: Vec<Cell>,
}

impl Row {
    /// Where dots are the floor, spaces only set the cells apart.
    fn read(line: usize, text: &str, has_dots: bool) -> Result<Self, BadMap> {
        let symbols = (1..).zip(text.trim_end().chars()).skip_while(|(_, symbol)| symbol.is_whitespace());
        let cell = |(column, symbol)| match symbol {
            '#' => Ok(Cell::Wall),
            '.' | ' ' => Ok(Cell::Floor),
            '@' => Ok(Cell::Start),
            _ => Err(BadMap { line, flaw: Flaw::Symbol { column, symbol } }),
        };
        let cells = symbols.filter(|(_, symbol)| !(has_dots && symbol.is_whitespace())).map(cell);
        Ok(Self { line, cells: cells.collect::<Result<_, _>>()? })
    }

    fn flawed(&self, flaw: Flaw) -> BadMap {
        BadMap { line: self.line, flaw }
    }
}

pub struct Drawing {
    pub shape: Shape,
    /// Row after row.
    pub is_wall: Vec<bool>,
    pub start: Point,
    pub start_line: usize,
    pub settings: Settings,
}

impl Drawing {
    pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, BadMap> {
        let mut settings = Settings { goal: None, speed: USUAL_SPEED, walls: Walls::Solid, stated: Vec::new() };
        let (mut drawn, mut last_line) = (Vec::new(), 1);
        for (line, text) in (1..).zip(lines) {
            let text: String = text.chars().map(typed::narrow).take_while(|&symbol| symbol != ';').collect();
            match as_setting(&typed::normalise(&text)) {
                _ if text.trim().is_empty() => continue,
                Some((name, value)) => settings.read(name, value).map_err(|flaw| BadMap { line, flaw })?,
                None => drawn.push((line, text)),
            }
            last_line = line;
        }
        let has_dots = drawn.iter().any(|(_, text)| text.contains('.'));
        let rows = drawn.iter().map(|(line, text)| Row::read(*line, text, has_dots));
        let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
        if rows.is_empty() {
            return Err(BadMap { line: last_line, flaw: Flaw::NoField });
        }
        check_widths(&rows)?;
        // Solid edges are a wall already.
        while settings.walls == Walls::Solid && is_framed(&rows) {
            rows.pop();
            rows.remove(0);
            rows.iter_mut().for_each(|row| row.cells = row.cells[1..row.cells.len() - 1].to_vec());
        }
        let (shape, (start, start_line)) = (shape_of(&rows)?, start_of(&rows)?);
        let is_wall = rows.iter().flat_map(|row| &row.cells).map(|&cell| cell == Cell::Wall).collect();
        Ok(Self { shape, is_wall, start, start_line, settings })
    }
}

/// Blames a row that differs from most, which may be the first.
fn check_widths(rows: &[Row]) -> Result<(), BadMap> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    let odd = rows.iter().find(|row| row.cells.len() != usual);
    odd.map_or(Ok(()), |row| Err(row.flawed(Flaw::Ragged { cells: row.cells.len(), usual })))
}

fn is_framed(rows: &[Row]) -> bool {
    let [top, middle @ .., bottom] = rows else { return false };
    !middle.is_empty()
        && top.cells.iter().chain(&bottom.cells).all(|&cell| cell == Cell::Wall)
        && middle.iter().all(|row| matches!(row.cells[..], [Cell::Wall, _, .., Cell::Wall]))
}

fn shape_of(rows: &[Row]) -> Result<Shape, BadMap> {
    let (height, width) = (rows.len(), rows[0].cells.len());
    if SIDES.contains(&height) && SIDES.contains(&width) {
        return Ok(Shape::new(height as u8, width as u8));
    }
    Err(rows.get(*SIDES.end()).unwrap_or(&rows[0]).flawed(Flaw::Size { rows: height, columns: width }))
}

fn start_of(rows: &[Row]) -> Result<(Point, usize), BadMap> {
    let mut starts = (0..).zip(rows).flat_map(|(down, row)| {
        let marked = (0..).zip(&row.cells).filter(|&(_, &cell)| cell == Cell::Start);
        marked.map(move |(across, _)| (Point::new(down, across), row.line))
    });
    match (starts.next(), starts.next()) {
        (Some(start), None) => Ok(start),
        (Some(_), Some((_, line))) => Err(BadMap { line, flaw: Flaw::SecondStart }),
        (None, _) => Err(rows[0].flawed(Flaw::NoStart)),
    }
}
