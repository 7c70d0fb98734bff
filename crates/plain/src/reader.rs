//! Reads pages out, and remembers what has been heard, so that only changes are said.

use app::{
    Page, Verb,
    page::{Control, List, Part, Prominence, Question, Row, Subject},
    text::Text,
};

use crate::questions;

/// An archive is read so many rows at a time.
pub const ROWS_AT_A_TIME: usize = 10;

#[derive(Default)]
pub struct Reader {
    picture: Vec<String>,
    lines: Vec<String>,
    rows: Vec<String>,
    question: Option<Question>,
}

fn is_offered(control: &&Control) -> bool {
    control.prominence != Prominence::Unavailable
}

/// The word of a verb, with what must follow it.
fn usage(control: &Control, text: Text) -> Option<String> {
    let subject = match control.subject {
        Subject::Page => None,
        Subject::Row => Some(text.usage_number()),
        Subject::Point => Some(text.usage_point()),
    };
    let words = [Some(control.word(text)?), subject, control.entry.as_ref().map(|_| text.usage_text())];
    Some(words.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

pub fn commands(page: &Page, text: Text) -> String {
    let controls = page.controls.iter().filter(is_offered).filter(|control| control.verb != Verb::Back);
    let more = page.list.as_ref().filter(|list| list.is_archive).map(|_| text.word_more().to_owned());
    let menu = (!page.is_menu).then(|| text.word_menu().to_owned());
    let words = controls.filter_map(|control| usage(control, text)).chain(more).chain(menu);
    text.other_commands(&text.list(words.chain([text.word_quit().to_owned()])))
}

pub fn row_line(row: &Row, text: Text) -> String {
    let label = if row.value.is_empty() { row.label.clone() } else { text.labelled(&row.label, &row.value) };
    let is_numbered = row.name.parse::<u64>().is_ok();
    let is_bare = row.meaning.is_empty() || (is_numbered && !row.values.is_empty());
    let words = if is_bare { label } else { text.described(&label, &row.meaning) };
    match is_numbered {
        true => format!("{}. {words}", row.name),
        false if text == Text::ENGLISH => text.labelled(&row.name, &words),
        // Its name is an English word, and its label chooses it too.
        false => words,
    }
}

fn row_lines(list: &List, text: Text) -> Vec<String> {
    if list.count == 0 {
        return vec![list.if_empty.to_owned()];
    }
    let (first, count) = match list.is_archive {
        true => (list.selected / ROWS_AT_A_TIME * ROWS_AT_A_TIME, ROWS_AT_A_TIME),
        false => (0, list.count),
    };
    let rows = (first..first + count).filter_map(|index| list.row(index));
    let lines = rows.flat_map(|row| [row.group.map(str::to_owned), Some(row_line(row, text))]).flatten();
    lines.chain(list.is_archive.then(|| text.rows_listed((first + count).min(list.count), list.count))).collect()
}

fn picture(page: &Page) -> Vec<String> {
    page.board.iter().filter(|_| page.list.is_none()).flat_map(|board| board.position.picture()).collect()
}

/// The parts of a list go with its selected row, which means nothing where rows are chosen by name.
fn standing(page: &Page, text: Text) -> Vec<String> {
    if !page.spoken.is_empty() || page.is_menu {
        return page.spoken.clone();
    }
    let verbs =
        page.parts.iter().flat_map(|part| if let Part::Verbs { controls, .. } = part { &controls[..] } else { &[] });
    let verbs = verbs.filter_map(|control| {
        let (usage, is_plain) = (usage(control, text)?, control.word(text)?.eq_ignore_ascii_case(control.label));
        Some(if is_plain { usage } else { text.labelled(&usage, control.label) })
    });
    let choices = (1..).zip(&page.choices).filter(|(_, choice)| !choice.label.is_empty());
    let choices = choices.map(|(number, choice): (usize, _)| format!("{number}. {}", choice.label));
    page.read_out(text).into_iter().chain(verbs).chain(choices).collect()
}

/// Whether nothing can be done on it, so that it is read out and left.
pub fn is_leaflet(page: &Page) -> bool {
    let has_verbs = page.controls.iter().any(|control| !matches!(control.verb, Verb::Help | Verb::Back));
    !has_verbs && page.list.is_none() && page.board.is_none() && page.choices.is_empty() && page.question.is_none()
}

impl Reader {
    /// All of a page that has just come up. One that was read before is not introduced again.
    pub fn arrival(&mut self, page: &Page, is_known: bool, is_brief: bool, text: Text) -> Vec<String> {
        *self = Self::default();
        let title =
            if page.subtitle.is_empty() { page.title.clone() } else { text.labelled(&page.title, &page.subtitle) };
        let position = page.board.as_ref().filter(|_| page.list.is_none()).map(|board| &*board.position);
        let mut guide = vec![text.sentences([page.how_to_type.as_str(), &commands(page, text)])];
        guide.extend(position.map(|position| questions::how_to_ask(position, text)));
        let (title, content) = ((!page.is_menu).then_some(title), self.changes(page, true, is_brief, text));
        let (before, after) = match (is_known, is_leaflet(page), position) {
            (true, ..) if page.is_menu => return vec![text.plain_menu_again().to_owned()],
            (true, ..) => Default::default(),
            (_, true, _) => {
                (Vec::new(), Some(page.how_to_type.clone()).into_iter().filter(|it| !it.is_empty()).collect())
            }
            (.., Some(_)) => (guide, Vec::new()),
            (.., None) => (Vec::new(), guide),
        };
        title.into_iter().chain(before).chain(content).chain(after).collect()
    }

    /// What is new on the page. With `wants_recap`, how things stand is said though the board is the same.
    pub fn changes(&mut self, page: &Page, wants_recap: bool, is_brief: bool, text: Text) -> Vec<String> {
        let (picture, lines) = (picture(page), standing(page, text));
        let rows = page.list.as_ref().map(|list| row_lines(list, text)).unwrap_or_default();
        let is_new_board = picture != self.picture;
        let mut said = Vec::new();
        if is_new_board && !is_brief && !picture.is_empty() {
            said.extend([String::new()].into_iter().chain(picture.clone()));
            said.extend(page.rival.iter().flat_map(|rival| [vec![String::new()], rival.position.picture()].concat()));
        }
        said.extend(rows.iter().filter(|row| !row.is_empty() && (wants_recap || !self.rows.contains(row))).cloned());
        let is_due = |line: &&String| match page.spoken.is_empty() {
            true => wants_recap || !self.lines.contains(line) || (is_new_board && **line == page.status),
            false => wants_recap || is_new_board,
        };
        said.extend(lines.iter().filter(is_due).cloned());
        said.extend(page.question.iter().filter(|_| page.question != self.question).map(|it| question(it, text)));
        *self = Self { picture, lines, rows, question: page.question.clone() };
        said
    }

    pub fn forget_board(&mut self) {
        self.picture.clear();
    }

    pub fn forget_rows(&mut self) {
        self.rows.clear();
    }

    pub fn forget_question(&mut self) {
        self.question = None;
    }
}

fn question(question: &Question, text: Text) -> String {
    let answers = (1..).zip(&question.answers).filter(|(_, answer)| answer.is_yes.is_none());
    let others = text.list(answers.map(|(number, answer): (usize, _)| format!("{number} {}", answer.label)));
    let how = match (question.index_of(true), others.as_str()) {
        (Some(_), "") => text.answer_yes_or_no().to_owned(),
        (Some(_), others) => text.sentences([text.answer_yes_or_no(), &text.other_commands(others)]),
        (None, others) => text.answer_by_number(others),
    };
    text.sentences([&question.title, &question.detail, &how])
}
