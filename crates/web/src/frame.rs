//! What is sent to a browser: a page as far as it has changed, and what has happened since the last one.

use std::time::Instant;

use app::{
    Event, Navigator, Page,
    board::{Board, Figure},
};
use data_encoding::BASE64;
use rules::twenty48;
use serde::Serialize;

use crate::view::{self, Memory, Occasion, Slid};

#[derive(Default, Serialize)]
struct Frame {
    /// The number of the last request that has been dealt with.
    done: u64,
    page: u64,
    depth: usize,
    html: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<Effect>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Effect {
    Said {
        words: String,
    },
    Warned {
        words: String,
    },
    /// For the live region.
    Heard {
        words: String,
    },
    Triumph {
        words: String,
    },
    Ring,
    Copy {
        words: String,
    },
    File {
        name: String,
        base64: String,
    },
}

/// What one browser has been sent.
#[derive(Default)]
pub struct Frames {
    memory: Memory,
    done: u64,
    page_number: u64,
    tiles: [Option<twenty48::Board>; 2],
    heard: Vec<String>,
}

fn tiles(board: &Option<Board>) -> Option<twenty48::Board> {
    if let Figure::Tiles(tiles) = &board.as_ref()?.figure { Some(tiles.board) } else { None }
}

impl Frames {
    /// `None` if there is nothing new.
    pub fn next(
        &mut self,
        navigator: &Navigator,
        events: Vec<Event>,
        done: u64,
        largest_file: usize,
    ) -> Option<String> {
        if self.page_number != navigator.page_number() {
            *self = Self { page_number: navigator.page_number(), done: self.done, ..Self::default() };
        }
        let (page, mut effects) = (navigator.page(Instant::now()), Vec::new());
        let (mut slid, now): ([Option<Slid>; 2], _) = ([None, None], [tiles(&page.board), tiles(&page.rival)]);
        // Words at the pace of a running snake would never be heard out.
        let is_racing =
            matches!(&page.board, Some(Board { figure: Figure::Field(field), .. }) if field.step_time.is_some());
        for event in events {
            match event {
                Event::Said(words) => effects.push(Effect::Said { words }),
                Event::Warned(words) => effects.push(Effect::Warned { words }),
                Event::Narrated(words) => effects.extend((!is_racing).then_some(Effect::Heard { words })),
                Event::Recap => self.heard.clear(),
                Event::Slid(before, direction) => {
                    // After several slides at once, none begins from what is shown.
                    let has_slid = |board: usize| self.tiles[board] == Some(*before) && now[board] != Some(*before);
                    slid = [0, 1].map(|board| has_slid(board).then(|| (before.clone(), direction)));
                }
                Event::Triumph(words) => effects.push(Effect::Triumph { words }),
                Event::Ring => effects.push(Effect::Ring),
                Event::Copy(words) => effects.push(Effect::Copy { words }),
                Event::File { name, content } => effects.push(Effect::File { name, base64: BASE64.encode(&content) }),
            }
        }
        if !is_racing {
            effects.extend(self.newly_heard(&page, navigator).map(|words| Effect::Heard { words }));
        }
        self.tiles = now;
        let occasion = Occasion {
            text: navigator.text(),
            config: navigator.config(),
            page_number: self.page_number,
            is_failing_to_save: navigator.is_failing_to_save(),
            largest_file,
            slid,
        };
        let drawn = view::draw(&page, &occasion, &mut self.memory);
        let frame =
            Frame { done, page: self.page_number, depth: navigator.depth(), html: self.memory.finish(drawn), effects };
        let is_news =
            std::mem::replace(&mut self.done, done) != done || frame.html.is_some() || !frame.effects.is_empty();
        is_news.then(|| serde_json::to_string(&frame).ok())?
    }

    /// The lines of plain mode that were not said of the last page.
    fn newly_heard(&mut self, page: &Page, navigator: &Navigator) -> Option<String> {
        let text = navigator.text();
        let lines = match page.spoken.is_empty() {
            false => page.spoken.clone(),
            true if page.board.is_some() && page.list.is_none() => page.read_out(text),
            // Rows and texts are read where they stand.
            true => vec![page.status.clone()],
        };
        let offer = page.question.as_ref().filter(|asked| asked.is_optional).map(|asked| asked.title.clone());
        let lines: Vec<String> = lines.into_iter().chain(offer).collect();
        let news = text.sentences(lines.iter().filter(|line| !self.heard.contains(line)));
        self.heard = lines;
        Some(news).filter(|news| !news.is_empty())
    }
}
