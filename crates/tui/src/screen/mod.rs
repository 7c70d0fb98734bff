//! The navigator as a terminal shows it. Time is an argument here, and no terminal is in sight.

mod commands;

use std::{rc::Rc, time::Instant};

use app::{Intent, Navigator, Page, Verb, config::Key, page::Tone};
use commands::Command;
use ratatui_core::{
    buffer::Buffer,
    layout::{Position, Rect},
};
use rules::typed;

use crate::{
    boards::Slide,
    canvas::Canvas,
    event::{Event, Target},
    look::Look,
    pages::{self, Foreground, Notice},
    view::View,
    widgets::{Edited, Editor, Fanfare},
};

pub struct Screen<'a> {
    pub navigator: Navigator<'a>,
    pub look: Look,
    /// For the terminal itself, after the next frame: the bell, the clipboard.
    pub asides: Vec<u8>,
    pub warnings: Vec<String>,
    /// The page, for as long as nothing has happened to it.
    page: Option<Rc<Page>>,
    page_number: u64,
    view: View,
    /// Those of the covered activities, so that the help does not cost the cursor.
    covered_views: Vec<View>,
    editor: Option<Editor>,
    /// The answer that the arrows have come to.
    answer: Option<usize>,
    /// Shown until the next key.
    notice: Option<Notice>,
    fanfare: Option<Fanfare>,
    page_colour: Option<[u8; 3]>,
    /// Those of the last frame, the topmost last.
    targets: Vec<(Rect, Target)>,
    /// Whether the last frame was only the note of the size needed.
    is_cramped: bool,
    swipe_start: Option<Position>,
}

impl<'a> Screen<'a> {
    pub fn new(navigator: Navigator<'a>, now: Instant) -> Self {
        let is_ascii_only = navigator.environment().is_ascii_only;
        let mut screen = Self {
            look: Look::new(navigator.config(), navigator.environment(), None),
            notice: is_ascii_only.then(|| Notice::new(navigator.text().not_utf_8(), Tone::Accent)),
            navigator,
            asides: Vec::new(),
            warnings: Vec::new(),
            page: None,
            page_number: 0,
            view: View::default(),
            covered_views: Vec::new(),
            editor: None,
            answer: None,
            fanfare: None,
            page_colour: None,
            targets: Vec::new(),
            is_cramped: false,
            swipe_start: None,
        };
        screen.take_in(now);
        screen
    }

    pub fn is_over(&self) -> bool {
        self.navigator.is_over()
    }

    pub fn deadline(&self) -> Option<Instant> {
        let frames = [self.view.slide.as_ref().map(Slide::next_frame), self.fanfare.as_ref().map(Fanfare::deadline)];
        frames.into_iter().flatten().chain(self.navigator.deadline()).min()
    }

    pub fn update(&mut self, event: Event, now: Instant) {
        match event {
            Event::Key(key) => self.press(key, now),
            Event::Release(key) => {
                if let Some(direction) = self.navigator.config().bindings.verb(key).and_then(Verb::direction) {
                    self.send(Intent::Release(direction), now);
                }
            }
            Event::Pasted(symbol) => self.paste(symbol, now),
            Event::MouseDown(position) => self.click(position, now),
            Event::MouseUp(position) => {
                let swipe = self.swipe_start.take().and_then(|start| commands::for_swipe(start, position));
                self.obey(swipe, now);
            }
            Event::Wheel(direction) => {
                let page = self.page(now);
                self.obey(commands::for_wheel(direction, &page, &self.view), now);
            }
            Event::PageColour(colour) => {
                self.page_colour = Some(colour);
                self.look = Look::new(self.navigator.config(), self.navigator.environment(), self.page_colour);
            }
            Event::Resized(_) => {
                (self.view.pane_rows, self.view.detail_rows) = (0, 0);
                self.send(Intent::LookAway, now);
            }
            Event::FocusLost | Event::Suspend => self.send(Intent::LookAway, now),
            Event::Tick => {
                self.view.slide = self.view.slide.take().and_then(|slide| slide.at(now));
                self.fanfare = self.fanfare.take().and_then(|fanfare| fanfare.at(now));
                self.navigator.poll(now);
                self.take_in(now);
            }
            Event::Quit => {
                self.navigator.close_all(now);
                self.take_in(now);
            }
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) {
        let page = self.page(now);
        self.notice.iter_mut().for_each(|notice| _ = notice.covers.get_or_insert_with(|| page.status.clone()));
        self.editor.iter_mut().for_each(Editor::take_in_paste);
        let mut canvas = Canvas::new(buffer, &self.look, self.navigator.text(), &self.navigator.config().bindings);
        let foreground = Foreground {
            editor: self.editor.as_ref(),
            notice: self.notice.as_ref(),
            fanfare: self.fanfare.as_ref(),
            answer: self.answer,
            is_failing_to_save: self.navigator.is_failing_to_save(),
        };
        pages::draw(&page, &mut self.view, &foreground, &mut canvas, now);
        (self.is_cramped, self.targets) = (canvas.needed.is_some(), canvas.targets);
    }

    fn page(&mut self, now: Instant) -> Rc<Page> {
        let page = Rc::clone(self.page.get_or_insert_with(|| Rc::new(self.navigator.page(now))));
        self.view.follow(&page);
        self.answer.take_if(|_| page.question.is_none());
        page
    }

    fn press(&mut self, key: Key, now: Instant) {
        // The player of the last move may still be pressing keys, and should see how it ended.
        if self.fanfare.take().is_some() && matches!(key, Key::Enter | Key::Char(' ')) && self.editor.is_none() {
            return;
        }
        let page = self.page(now);
        (self.notice, self.view.slide) = (None, None);
        if let Some(editor) = self.editor.as_mut().filter(|_| pages::modal(&page).is_none()) {
            let edited = editor.press(key);
            return self.follow_editor(edited, now);
        }
        let bindings = &self.navigator.config().bindings;
        match key {
            Key::Char(symbol) if typed::is_composed(symbol) => self.tell(self.navigator.text().input_method_tip()),
            // Nobody should play on a board that they cannot see.
            _ if self.is_cramped && bindings.verb(key) != Some(Verb::Back) => {}
            _ => self.obey(commands::for_key(key, bindings, &page, &self.view, self.answer), now),
        }
    }

    fn paste(&mut self, symbol: char, now: Instant) {
        if self.editor.is_none() {
            let page = self.page(now);
            self.obey(commands::for_paste(&page), now);
        }
        if let Some(editor) = &mut self.editor {
            let edited = editor.paste(symbol);
            self.follow_editor(edited, now);
        }
    }

    fn follow_editor(&mut self, Edited { intent, is_done }: Edited, now: Instant) {
        self.editor.take_if(|_| is_done);
        intent.into_iter().for_each(|intent| self.send(intent, now));
    }

    fn click(&mut self, position: Position, now: Instant) {
        let target = self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, it)| it.clone());
        self.swipe_start = (target == Some(Target::Swipe)).then_some(position);
        (self.notice, self.fanfare) = (None, None);
        let page = self.page(now);
        let command = match target {
            Some(Target::Key(key)) => return self.press(key, now),
            Some(Target::Verb(verb)) => commands::for_verb(verb, &page, &self.view),
            Some(Target::Intent(intent)) => Some(Command::Send(intent)),
            Some(Target::Point(point)) => Some(Command::Place(point)),
            Some(Target::Swipe | Target::Nothing) | None => None,
        };
        self.obey(command, now);
    }

    fn obey(&mut self, command: Option<Command>, now: Instant) {
        let Some(command) = command else { return };
        match command {
            Command::Send(intent) => self.send(intent, now),
            Command::Use(control, typed) => {
                if let Some(cursor) = self.view.cursor.filter(|_| control.subject == app::page::Subject::Point) {
                    self.send(Intent::Aim(cursor), now);
                }
                match control.entry.filter(|_| control.prominence != app::page::Prominence::Unavailable) {
                    Some(entry) => self.editor = Some(Editor::new(control.verb, entry, typed)),
                    None => self.send(Intent::Do(control.verb), now),
                }
            }
            Command::Aim(point) => {
                self.view.aim(point);
                self.send(Intent::Aim(point), now);
            }
            Command::Place(point) => {
                self.view.aim(point);
                self.send(Intent::Point(point), now);
            }
            Command::Scroll(lines) => self.view.scroll.by(lines),
            Command::Highlight(answer) => self.answer = Some(answer),
            Command::Swap => self.view.is_swapped ^= true,
            Command::NoSuchChoice(digit) => self.tell(self.navigator.text().no_such_choice(&digit.to_string())),
        }
    }

    fn send(&mut self, intent: Intent, now: Instant) {
        if matches!(intent, Intent::Select(_) | Intent::Steer(..) | Intent::Jump(_) | Intent::Point(_)) {
            self.view.scroll.first = 0;
        }
        let may_change_look = matches!(intent, Intent::Set { .. } | Intent::Choose(_));
        self.answer.take_if(|_| matches!(intent, Intent::Answer(_)));
        self.navigator.act(intent, now);
        if may_change_look {
            self.look = Look::new(self.navigator.config(), self.navigator.environment(), self.page_colour);
        }
        self.take_in(now);
    }

    fn tell(&mut self, words: impl Into<String>) {
        self.notice = Some(Notice::new(words, Tone::Accent));
    }

    /// Catches up with the navigator, after it has acted or been polled.
    fn take_in(&mut self, now: Instant) {
        self.page = None;
        if std::mem::replace(&mut self.page_number, self.navigator.page_number()) != self.page_number {
            self.turn_page();
        }
        let (text, has_motion) = (self.navigator.text(), self.navigator.config().motion);
        let (mut notices, mut tone, mut has_copied) = (Vec::new(), Tone::Accent, false);
        for event in self.navigator.take_events() {
            match event {
                app::Event::Said(words) => notices.push(words),
                app::Event::Warned(words) => {
                    self.warnings.extend((!self.warnings.contains(&words)).then(|| words.clone()));
                    notices.push(words);
                    tone = Tone::Bad;
                }
                app::Event::Slid(before, direction) => {
                    self.view.slide =
                        (has_motion && self.look.is_filled()).then(|| Slide::new(&before, direction, now));
                }
                app::Event::Triumph(headline) => self.fanfare = Some(Fanfare::new(headline, has_motion, now)),
                app::Event::Ring => self.asides.push(b'\x07'),
                app::Event::Copy(words) => {
                    let words = data_encoding::BASE64.encode(words.as_bytes());
                    self.asides.extend(format!("\x1b]52;c;{words}\x07").bytes());
                    has_copied = true;
                }
                app::Event::Narrated(_) | app::Event::Recap | app::Event::File { .. } => {}
            }
        }
        notices.extend((has_copied && notices.is_empty()).then(|| text.copied().to_owned()));
        if !notices.is_empty() {
            // One trouble must not hide another.
            let unread = self.notice.take().filter(|it| it.tone == Tone::Bad).map(|it| it.words);
            notices.retain(|words| unread.as_ref().is_none_or(|unread| !unread.contains(words)));
            self.notice = Some(Notice::new(text.sentences(unread.into_iter().chain(notices)), tone));
        }
    }

    fn turn_page(&mut self) {
        let (covered, left) = (self.navigator.depth().saturating_sub(1), std::mem::take(&mut self.view));
        if covered > self.covered_views.len() {
            self.covered_views.push(left);
        } else if covered < self.covered_views.len() {
            self.view = self.covered_views.swap_remove(covered);
        }
        self.covered_views.resize_with(covered, View::default);
        (self.editor, self.fanfare, self.view.slide, self.swipe_start) = (None, None, None, None);
        // A second click must not land on a button of the page that has just gone.
        self.targets.clear();
    }
}
