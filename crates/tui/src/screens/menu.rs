//! The main menu.

use std::{collections::BTreeMap, time::Instant};

use ratatui_core::layout::{Rect, Size};

use super::{
    Daily, Practice, Route, Screen, help::Help, history::History, lobby::Lobby, new_table::NewTable, preview::Preview,
    puzzle::Themes, question::Question, settings::Settings, start::Start, statistics::Statistics,
};
use crate::{
    canvas::{Canvas, centred, wrapped},
    context::Context,
    event::Input,
    widgets::{Chosen, Item, KeyHint, List, Title, key_line, key_name, showcase, status},
};
use app::{club::Venue, text::Text};
use coach::daily::today;
use players::gomoku::puzzles;
use records::Setup;
use rules::{Kind, OptionMap, with_game};
use store::{
    Which,
    config::{Action, Key},
};

/// The digits are all taken, and keep their meanings.
const FRIEND_KEY: Key = Key::Char('f');
const LONE_WIDTH: u16 = 62;
const WIDTH_BESIDE_PANE: u16 = 36;
/// The name spans both columns only if it leaves them this many rows.
const ROWS_UNDER_BANNER: u16 = 22;
const TALLEST_COLUMNS: u16 = 36;
const WIDEST_MEANING: u16 = 34;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Game(Kind),
    Daily,
    Puzzles,
    History,
    Statistics,
    Settings,
    Friend,
    Study,
    Practice,
    Learn,
    Help,
    Quit,
}

fn entries() -> Vec<Entry> {
    let others = [
        Entry::Daily,
        Entry::Puzzles,
        Entry::History,
        Entry::Statistics,
        Entry::Settings,
        Entry::Friend,
        Entry::Study,
        Entry::Practice,
        Entry::Learn,
        Entry::Help,
        Entry::Quit,
    ];
    Kind::MENU.iter().copied().map(Entry::Game).chain(others).collect()
}

impl Entry {
    fn label(self, text: Text) -> &'static str {
        match self {
            Self::Game(kind) => text.game(kind),
            Self::Daily => text.daily(),
            Self::Puzzles => text.puzzles(),
            Self::History => text.history(),
            Self::Statistics => text.statistics(),
            Self::Settings => text.settings(),
            Self::Friend => text.play_a_friend(),
            Self::Study => text.study(),
            Self::Practice => text.practice_title(),
            Self::Learn => text.learn(),
            Self::Help => text.help(),
            Self::Quit => text.quit(),
        }
    }

    /// One line on what the entry is for.
    fn meaning(self, text: Text) -> &'static str {
        match self {
            Self::Game(kind) => text.blurb(kind),
            Self::Daily => text.daily_meaning(),
            Self::Puzzles => text.puzzles_meaning(),
            Self::History => text.history_meaning(),
            Self::Statistics => text.statistics_meaning(),
            Self::Settings => text.settings_meaning(),
            Self::Friend => text.friend_meaning(),
            Self::Study => text.study_meaning(),
            Self::Practice => text.practice_meaning(),
            Self::Learn => text.learn_blurb(),
            Self::Help => text.help_meaning(),
            Self::Quit => text.quit_meaning(),
        }
    }

    /// The board to show for the entry, and its caption.
    fn board(self, context: &mut Context) -> Option<(Preview, String)> {
        let (text, store) = (context.text, &mut context.store);
        match self {
            Self::Game(kind) => Some(match store.find(kind, Which::Unfinished).filter(|saved| saved.moves > 0) {
                Some(saved) => {
                    (Preview::stored(store, &saved), text.labelled(text.saved_game(), &text.progress(&saved)))
                }
                None => (Preview::sample(kind), String::new()),
            }),
            Self::History => {
                let latest = store.latest().filter(|latest| latest.moves > 0)?;
                Some((Preview::stored(store, &latest), text.labelled(text.latest_game(), &text.entry_result(&latest))))
            }
            _ => None,
        }
    }

    /// The action that opens an entry past the ninth.
    fn action(self) -> Option<Action> {
        match self {
            Self::Study => Some(Action::Study),
            Self::Practice => Some(Action::Review),
            Self::Learn => Some(Action::Hint),
            Self::Help => Some(Action::Help),
            Self::Quit => Some(Action::Back),
            _ => None,
        }
    }

    fn result(self, context: &mut Context) -> String {
        let (text, store) = (context.text, &mut context.store);
        let result = match self {
            Self::Game(kind) => return best_result(kind, context),
            Self::Daily => Some(store.streak(today())).filter(|&days| days > 0).map(|days| text.streak(days)),
            Self::Puzzles => Some(store.puzzles_solved())
                .filter(|&solved| solved > 0)
                .map(|solved| text.solved_count(solved, puzzles::COUNT)),
            _ => None,
        };
        result.unwrap_or_default()
    }

    fn open(self, context: &mut Context) -> Route {
        match self {
            Self::Game(kind) => with_game!(kind, G => Route::open(Start::<G>::new(context))),
            Self::Daily => Route::open(Daily::new(today())),
            Self::Puzzles => Route::open(Themes::default()),
            Self::History => Route::open(History::default()),
            Self::Statistics => Route::open(Statistics::default()),
            Self::Settings => Route::open(Settings::new(context)),
            Self::Friend => match &context.venue {
                Venue::Club(member) => Route::open(Lobby::new(member.clone())),
                _ => Route::open(NewTable::new(context)),
            },
            Self::Study => Route::open(super::study::Shelf::new(context)),
            Self::Practice => Route::open(Practice::default()),
            Self::Learn => Route::open(super::Learn::default()),
            Self::Help => Route::open(Help::general()),
            Self::Quit => Question::new(context.text.ask_quit(), None).yes_or_no(context, |_| Route::Quit),
        }
    }
}

/// The best result with the options last played. Before any has one, that with the usual options.
fn best_result(kind: Kind, context: &mut Context) -> String {
    let (text, store) = (context.text, &mut context.store);
    let usual = Setup::new(kind, &OptionMap::new(), &context.config.defaults(kind), 0).map(|setup| setup.variant());
    let usual = usual.unwrap_or_default();
    let latest = [Which::Unfinished, Which::LastFinished].map(|which| store.find(kind, which));
    let variants = latest.into_iter().flatten().map(|entry| entry.variant).chain([usual.clone()]);
    let mut results =
        variants.map(|variant| (text.standing(kind, &variant, store.standing(kind, &variant, false)), variant));
    let Some((standing, mut variant)) = results.find(|(standing, _)| !standing.is_empty()) else {
        return String::new();
    };
    variant.retain(|name, value| usual.get(name) != Some(value));
    let options = text.variant(kind, &variant);
    if options.is_empty() { standing } else { text.labelled(&options, &standing) }
}

#[derive(Default)]
pub struct Menu {
    list: List,
    results: Vec<String>,
    /// Of the entries that have been selected, by their places.
    boards: BTreeMap<usize, Option<(Preview, String)>>,
    /// A board is read at the first tick, so that the first frame does not wait for it.
    first_tick: Option<Instant>,
}

impl Menu {
    fn draw_list(&self, canvas: &mut Canvas, list: Rect, entries: &[Entry]) {
        let text = canvas.text;
        let action_key = |action| canvas.bindings.keys(action).next().map(|key| key_name(canvas, key));
        let keys: Vec<Option<String>> = entries.iter().map(|entry| entry.action().and_then(action_key)).collect();
        let item = |index: usize| {
            let result = self.results.get(index).cloned().unwrap_or_default();
            let mut item = Item::numbered(index, entries[index].label(text), result);
            match (entries[index], &keys[index]) {
                (Entry::Friend, _) => item.shortcut = FRIEND_KEY.to_string(),
                (_, Some(key)) => item.shortcut.clone_from(key),
                _ => {}
            }
            item.fitted(list.width)
        };
        if usize::from(list.height) <= entries.len() {
            return self.list.draw(canvas, list, entries.len(), item);
        }
        for index in 0..entries.len() {
            let y = list.y + index as u16 + u16::from(index >= Kind::MENU.len());
            self.list.draw_row(canvas, Rect { y, height: 1, ..list }, index, &item(index));
        }
    }

    fn draw_pane(&self, canvas: &mut Canvas, pane: Rect, entry: Entry, now: Instant) {
        let (text, look, index) = (canvas.text, canvas.look, self.list.selected);
        let result = self.results.get(index).map_or("", String::as_str);
        match self.boards.get(&index) {
            Some(Some((board, caption))) => {
                board.draw(canvas, pane, &[caption, result], now);
                status(canvas, entry.meaning(text), look.plain());
            }
            Some(None) => {
                let meaning = wrapped(entry.meaning(text), WIDEST_MEANING);
                let mut lines = vec![(entry.label(text), look.accent()), ("", look.plain())];
                lines.extend(meaning.iter().map(|line| (line.as_str(), look.plain())));
                lines.extend([("", look.plain()), (result, look.dim())]);
                let top = centred(pane, Size::new(0, lines.len() as u16)).y;
                (top..).zip(lines).for_each(|(y, (line, style))| canvas.centre(pane, y, line, style));
            }
            None => {}
        }
        canvas.on_click(pane, Input::Item(index));
    }
}

impl Screen for Menu {
    fn enter(&mut self, context: &mut Context, now: Instant) {
        self.results = entries().into_iter().map(|entry| entry.result(context)).collect();
        (self.boards, self.first_tick) = (BTreeMap::new(), Some(now));
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let entries = entries();
        match (self.list.update(input, entries.len()), input.action()) {
            (Some(Chosen::Row(index)), _) => return entries[index].open(context),
            (Some(Chosen::NoSuchDigit(digit)), _) => context.tell(context.text.no_such_choice(&digit.to_string())),
            (_, None) if input.key() == Some(FRIEND_KEY) => return Entry::Friend.open(context),
            (_, Some(Action::Study)) => return Entry::Study.open(context),
            (_, Some(Action::Review)) => return Entry::Practice.open(context),
            (_, Some(Action::Hint)) => return Entry::Learn.open(context),
            (_, Some(Action::Help)) => return Entry::Help.open(context),
            (_, Some(Action::Back)) => return Entry::Quit.open(context),
            _ => {}
        }
        if input != Input::Interrupted {
            self.boards.entry(self.list.selected).or_insert_with_key(|&index| entries[index].board(context));
            self.first_tick = None;
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, entries) = (canvas.text, entries());
        let Some((list, pane)) = draw_frame(canvas, entries.len() as u16 + 1) else { return };
        self.draw_list(canvas, list, &entries);
        match (pane, entries[self.list.selected]) {
            (Some(pane), entry) => self.draw_pane(canvas, pane, entry, now),
            (None, entry) if usize::from(list.height) > entries.len() => {
                status(canvas, entry.meaning(text), canvas.look.plain())
            }
            (None, _) => {}
        }
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.open()),
            KeyHint::new(canvas, Action::Help, text.help()),
            KeyHint::new(canvas, Action::Back, text.quit()),
        ];
        key_line(canvas, hints);
    }

    fn deadline(&self) -> Option<Instant> {
        self.first_tick
    }

    fn is_menu(&self) -> bool {
        true
    }
}

/// Draws the name as large as it fits, and finds places for a list of `rows` and for the pane.
fn draw_frame(canvas: &mut Canvas, rows: u16) -> Option<(Rect, Option<Rect>)> {
    let (body, look) = (canvas.body(), canvas.look);
    let under =
        |area: Rect, title: Title| Rect { y: area.y + title.height(), height: area.height - title.height(), ..area };
    let banner = Title::fitting(Size::new(body.width, body.height.saturating_sub(ROWS_UNDER_BANNER.max(rows))), look);
    let whole = centred(body, Size::new(body.width, body.height.min(banner.height() + TALLEST_COLUMNS)));
    if banner.is_large()
        && let Some((list, pane)) = showcase(under(whole, banner), Size::new(WIDTH_BESIDE_PANE, rows))
    {
        banner.draw(canvas, Rect { y: whole.y + u16::from(whole.y == 0), ..whole });
        return Some((list, Some(pane)));
    }
    let title = |width| Title::fitting(Size::new(width, body.height.saturating_sub(rows)), look);
    let narrow = title(WIDTH_BESIDE_PANE);
    if let Some((column, pane)) = showcase(body, Size::new(WIDTH_BESIDE_PANE, narrow.height() + rows)) {
        narrow.draw(canvas, column);
        return Some((under(column, narrow), Some(pane)));
    }
    let (title, width) = (title(body.width), LONE_WIDTH.min(body.width).max(24));
    let area = canvas.claim(Size::new(width, (title.height() + rows).min(body.height).max(5)))?;
    title.draw(canvas, Rect { y: area.y, ..body });
    Some((under(area, title), None))
}
