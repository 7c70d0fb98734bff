//! The homework that teachers have set.

use jiff::{Timestamp, ToSpan, civil::Date, tz::TimeZone};
use players::gomoku::puzzles;
use rules::typed::normalise;
use rusqlite::{OptionalExtension, Params, params};

use super::{PackedStudy, TeachingRefusal, packed::stored};
use crate::{
    club::{Decided, Done, Enrolled, Ledger, ProfileId, Role},
    identity::name::{clean, likeness},
};

pub const MOST_HOMEWORK: usize = 500;
pub const MOST_PUZZLES: usize = 50;
pub const LONGEST_TITLE: usize = 40;
/// How far off its date may be.
pub const MONTHS_AHEAD: i8 = 12;
/// So long after its date, homework leaves the pupils' lists and the overview.
const DAYS_CURRENT: i8 = 30;

/// The day where the club runs, which is where its class meets.
pub fn local_date() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}

/// Homework as a teacher asks for it.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub title: String,
    /// Their indices.
    pub puzzles: Vec<usize>,
    pub study: Option<PackedStudy>,
    pub due: Date,
    /// By name. With none it is for every pupil, and for whoever joins before its date.
    pub pupils: Vec<String>,
}

impl Assignment {
    /// Of nothing so far, for everybody, and due in a week.
    pub fn new(title: impl Into<String>) -> Self {
        let due = local_date().saturating_add(1.week());
        Self { title: title.into(), puzzles: Vec::new(), study: None, due, pupils: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub id: i64,
    pub title: String,
    pub due: Date,
    /// Their indices.
    pub puzzles: Vec<usize>,
    /// How many its study has.
    pub lines: usize,
    /// If it is for everybody: the last member who had joined when it was set.
    last_pupil: Option<ProfileId>,
}

impl Homework {
    /// Whether `pupil` has it without being named for it.
    pub(super) fn reaches(&self, pupil: ProfileId, today: Date) -> bool {
        self.last_pupil.is_some_and(|last| pupil <= last || today <= self.due)
    }
}

/// Reads `12,40-45` into indices, each once.
pub fn read_puzzles(typed: &str) -> Result<Vec<usize>, TeachingRefusal> {
    let (mut indices, typed) = (Vec::new(), normalise(typed).replace(['–', '—', '~'], "-"));
    let typed = typed.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    for word in typed.split([',', '、', ';', ' ']).filter(|word| !word.is_empty()) {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < puzzles::COUNT);
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let range = index(first).zip(index(last)).filter(|(first, last)| first <= last);
        let (first, last) = range.ok_or_else(|| TeachingRefusal::BadPuzzles(word.to_owned()))?;
        for index in first..=last {
            indices.extend((!indices.contains(&index)).then_some(index));
            if indices.len() > MOST_PUZZLES {
                return Err(TeachingRefusal::TooManyPuzzles);
            }
        }
    }
    Ok(indices)
}

impl Ledger {
    fn homework_where(&self, condition: &str, values: impl Params) -> Done<Vec<Homework>> {
        let query = format!(
            "SELECT id, title, due, puzzles, lines, last_pupil FROM homework WHERE {condition} ORDER BY id DESC"
        );
        let read = |(id, title, due, numbers, lines, last_pupil): (i64, String, String, String, u8, Option<i64>)| {
            let (due, puzzles) = (due.parse().ok()?, read_puzzles(&numbers).ok()?);
            Some(Homework { id, title, due, puzzles, lines: lines.into(), last_pupil: last_pupil.map(ProfileId) })
        };
        let mut query = self.connection.prepare_cached(&query)?;
        let rows = query.query_map(values, |row| Ok(row.try_into().ok().and_then(read)))?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    /// The latest first.
    pub fn all_homework(&self) -> Done<Vec<Homework>> {
        self.homework_where("true", [])
    }

    pub(super) fn current_homework(&self) -> Done<Vec<Homework>> {
        self.homework_where("due >= ?", [local_date().saturating_sub(DAYS_CURRENT.days()).to_string()])
    }

    pub(super) fn homework_numbered(&self, id: i64) -> Done<Option<Homework>> {
        Ok(self.homework_where("id = ?", [id])?.pop())
    }

    pub fn homework_titled(&self, title: &str) -> Decided<Homework, TeachingRefusal> {
        let found = self.homework_where("likeness = ?", [likeness(&clean(title, LONGEST_TITLE))])?.pop();
        Ok(found.ok_or_else(|| TeachingRefusal::NoSuchHomework(title.to_owned())))
    }

    pub fn homework_study(&self, homework: &Homework) -> Done<Option<PackedStudy>> {
        let query = "SELECT study FROM homework WHERE id = ? AND study NOT NULL";
        let study: Option<String> = self.connection.query_row(query, [homework.id], |row| row.get(0)).optional()?;
        Ok(study.and_then(|study| serde_json::from_str(&study).ok()))
    }

    /// The members who neither teach nor are blocked, by name.
    pub fn pupils(&self) -> Done<Vec<Enrolled>> {
        let mut pupils = self.roll()?;
        pupils.retain(|member| member.role == Role::Member && !member.is_blocked);
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(pupils)
    }

    pub fn set_homework(&self, assignment: &Assignment) -> Decided<Homework, TeachingRefusal> {
        let (title, today) = (clean(&assignment.title, LONGEST_TITLE + 1), local_date());
        let lines = match assignment.study.as_ref().map_or(Ok(0), PackedStudy::count_lines) {
            Ok(lines) => lines,
            Err(why) => return Ok(Err(why)),
        };
        let (pupils, mut named) = (self.pupils()?, Vec::new());
        for name in &assignment.pupils {
            match self.member_named(name)?.filter(|&id| pupils.iter().any(|pupil| pupil.id == id)) {
                Some(id) => named.push(id),
                None => return Ok(Err(TeachingRefusal::NoSuchPupil(name.clone()))),
            }
        }
        let count: u32 = self.connection.query_row("SELECT count(*) FROM homework", [], |row| row.get(0))?;
        let faults = [
            (likeness(&title).is_empty() || title != clean(&title, LONGEST_TITLE), TeachingRefusal::NoTitle),
            (self.homework_titled(&title)?.is_ok(), TeachingRefusal::TitleTaken(title.clone())),
            (assignment.puzzles.is_empty() && lines == 0, TeachingRefusal::NothingSet),
            (assignment.puzzles.len() > MOST_PUZZLES, TeachingRefusal::TooManyPuzzles),
            (
                !(today..=today.saturating_add(MONTHS_AHEAD.months())).contains(&assignment.due),
                TeachingRefusal::BadDate,
            ),
            (count as usize >= MOST_HOMEWORK, TeachingRefusal::TooMuchHomework),
        ];
        if let Some((_, why)) = faults.into_iter().find(|(is_so, _)| *is_so) {
            return Ok(Err(why));
        }
        let numbers: Vec<String> = assignment.puzzles.iter().map(|index| (index + 1).to_string()).collect();
        let last_pupil = named.is_empty().then(|| pupils.iter().map(|pupil| pupil.id.0).max().unwrap_or(0));
        let (due, study) = (assignment.due.to_string(), assignment.study.as_ref().map(stored));
        let mut insert = self.connection.prepare("INSERT INTO homework VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")?;
        let id =
            insert.insert(params![title, likeness(&title), due, numbers.join(","), lines as u32, last_pupil, study])?;
        for pupil in named {
            self.connection.execute("INSERT OR IGNORE INTO homework_work VALUES (?, ?, '[]', NULL)", [id, pupil.0])?;
        }
        self.homework_titled(&title)
    }

    /// With all that its pupils have done of it.
    pub fn remove_homework(&self, homework: &Homework) -> Done {
        Ok(self.connection.execute("DELETE FROM homework WHERE id = ?", [homework.id]).map(drop)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_ranges_are_read_as_people_type_them() {
        for typed in ["12,40-42", " 12, 40 - 42, 41,", "１２，４０－４２", "12、40–42", "12 40~42"] {
            assert_eq!(read_puzzles(typed).unwrap(), [11, 39, 40, 41], "{typed}");
        }
        for typed in ["0", "5-3", "3-", "fours", "1-2-3", "99999999999999999999", &(puzzles::COUNT + 1).to_string()] {
            assert!(matches!(read_puzzles(typed), Err(TeachingRefusal::BadPuzzles(_))), "{typed}");
        }
        assert_eq!(read_puzzles("1-50").unwrap().len(), MOST_PUZZLES);
        assert!(matches!(read_puzzles("1-50,60"), Err(TeachingRefusal::TooManyPuzzles)));
    }
}
