//! Questions about one row, column, point or pair of diagonals, or about all that is on the board.

use std::cell::LazyCell;

use app::{board::Position, text::Text};
use rules::Point;

/// `None` if the line is no question.
pub fn answer(game: &dyn Position, line: &str, text: Text) -> Option<Vec<String>> {
    let (word, name) = split(line);
    let board = LazyCell::new(|| Board { game, contents: game.contents(text), text });
    let answer = match word {
        "row" => board.row(name),
        "column" | "col" => board.column(name),
        "at" => point(game, name, text).map(|point| vec![text.labelled(&game.point_name(point), board.content(point))]),
        "diagonals" | "diagonal" => point(game, name, text).map(|point| board.diagonals(point)),
        "stones" => Ok(board.all()),
        _ => return None,
    };
    Some(answer.unwrap_or_else(|refusal| vec![refusal]))
}

pub fn point(game: &dyn Position, name: &str, text: Text) -> Result<Point, String> {
    let (shape, spellings) = (game.shape(), [name.replace(' ', ","), name.replace([' ', ','], "")]);
    let last = game.point_name(Point::new(shape.rows - 1, shape.columns - 1));
    let point = shape.points().find(|&point| spellings.contains(&game.point_name(point)));
    point.ok_or_else(|| text.no_such_point(&game.point_name(Point::default()), &last))
}

/// The questions, with examples that fit the board.
pub fn how_to_ask(game: &dyn Position, text: Text) -> String {
    let middle = Point::new(game.shape().rows / 2, game.shape().columns / 2);
    text.how_to_ask(&game.row_name(middle.row), &game.column_name(middle.column), &game.point_name(middle))
}

/// The question's word and its subject. Chinese puts the word last, as in 第8行.
fn split(line: &str) -> (&str, &str) {
    let subject = |suffix| Some(line.trim_start_matches('第').strip_suffix(suffix)?.trim());
    match (subject('行'), subject('列')) {
        (Some(name), _) => ("row", name),
        (_, Some(name)) => ("column", name),
        _ => line.split_once(' ').unwrap_or((line, "")),
    }
}

struct Board<'a> {
    game: &'a dyn Position,
    contents: Vec<Option<String>>,
    text: Text,
}

impl Board<'_> {
    fn held(&self, point: Point) -> Option<&str> {
        self.contents[point.index(self.game.shape().columns)].as_deref()
    }

    fn content(&self, point: Point) -> &str {
        self.held(point).unwrap_or(self.text.empty_cell())
    }

    fn row(&self, name: &str) -> Result<Vec<String>, String> {
        let (game, rows) = (self.game, self.game.shape().rows);
        let row = (0..rows).find(|&row| game.row_name(row) == name);
        let row = row.ok_or_else(|| self.text.no_such_row("1", &rows.to_string()))?;
        Ok(vec![self.line(&self.text.row_named(name), |point| point.row == row)])
    }

    fn column(&self, name: &str) -> Result<Vec<String>, String> {
        let (game, columns) = (self.game, self.game.shape().columns);
        let column = (0..columns).find(|&column| game.column_name(column) == name);
        let column =
            column.ok_or_else(|| self.text.no_such_column(&game.column_name(0), &game.column_name(columns - 1)))?;
        Ok(vec![self.line(&self.text.column_named(name), |point| point.column == column)])
    }

    fn all(&self) -> Vec<String> {
        Some(self.groups(|_| true))
            .filter(|groups| !groups.is_empty())
            .unwrap_or(vec![self.text.no_stones().to_owned()])
    }

    fn diagonals(&self, through: Point) -> Vec<String> {
        let diagonal = |slope: i16| {
            let offset = move |point: Point| i16::from(point.row) + slope * i16::from(point.column);
            let holds = |point: Point| offset(point) == offset(through);
            let points = self.game.shape().points().filter(|&point| holds(point));
            let [from, to] =
                [points.clone().next(), points.last()].map(|end| self.game.point_name(end.unwrap_or(through)));
            self.line(&self.text.diagonal_between(&from, &to), holds)
        };
        vec![diagonal(-1), diagonal(1)]
    }

    fn line(&self, title: &str, holds: impl Fn(Point) -> bool) -> String {
        let (text, points) = (self.text, self.game.shape().points().filter(|&point| holds(point)));
        if self.game.has_short_lines() {
            return text.labelled(title, &text.list(points.map(|point| self.content(point))));
        }
        let words = text.groups(self.groups(&holds));
        text.labelled(title, if words.is_empty() { text.empty_cell() } else { &words })
    }

    /// Each thing that the points hold, with where.
    fn groups(&self, holds: impl Fn(Point) -> bool) -> Vec<String> {
        let (points, mut groups) =
            (self.game.shape().points().filter(|&point| holds(point)), Vec::<(&str, String)>::new());
        for (content, name) in points.filter_map(|point| Some((self.held(point)?, self.game.point_name(point)))) {
            match groups.iter_mut().find(|(known, _)| *known == content) {
                Some((_, names)) => *names += &format!(" {name}"),
                None => groups.push((content, name)),
            }
        }
        groups.iter().map(|(content, names)| format!("{content} {names}")).collect()
    }
}
