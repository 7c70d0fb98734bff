//! What a study of a stone game looks like around the board.

use std::time::Instant;

use ratatui_core::{
    layout::{Rect, Size},
    style::Style,
};

use super::{
    analyst::Fours,
    board::{Board, Mode, Purpose, keys},
    columns, signs,
};
use crate::{
    canvas::{Canvas, centred, width, wrapped},
    event::{Input, Press},
    views::{Scene, Shown, StoneBoard},
    widgets::{KeyHint, key_line, key_row, status},
};
use app::text::{excerpt, padded, percent, printable};
use coach::analysis::{Analysed, LINES};
use players::Evaluation;
use records::study::{NodeId, notes};
use rules::{Direction, Kind, Named, OptionName, Seating, stones::Stone};
use store::config::{Action, Key};

const GAP: u16 = 2;
/// The panel is as narrow as the first only where no smaller board would give it the second.
const PANEL_WIDTHS: [u16; 3] = [24, 36, 60];
const PANEL_HEIGHT: u16 = 21;
/// No more of a comment is laid out for one frame.
const LONGEST_COMMENT: usize = 16 << 10;

/// The board, and the panel if there is room for one. The row of tools takes what is left.
fn lay_out(canvas: &mut Canvas, sizes: &[Size]) -> Option<(Rect, Option<Rect>, bool)> {
    let (body, [narrow, usual, wide]) = (canvas.body(), PANEL_WIDTHS);
    let fitting = |(panel, tools): (u16, u16)| {
        let fits = |size: &&Size| size.width + GAP + panel <= body.width && size.height + tools <= body.height;
        sizes.iter().find(fits).map(|&size| (size, tools))
    };
    let Some((board, tools)) = [(usual, 1), (narrow, 1), (narrow, 0)].into_iter().find_map(fitting) else {
        let fits = |size: &&Size| size.width <= body.width && size.height <= body.height;
        return Some((canvas.claim(*sizes.iter().find(fits).or(sizes.last())?)?, None, false));
    };
    let (room, panel) = (Rect { height: body.height - tools, ..body }, (body.width - board.width - GAP).min(wide));
    let whole = centred(room, Size::new(board.width + GAP + panel, board.height.max(PANEL_HEIGHT).min(room.height)));
    let panel = Rect { x: whole.right() - panel, width: panel, ..whole };
    Some((centred(Rect { width: board.width, ..whole }, board), Some(panel), tools > 0))
}

/// Fills a panel from the top.
struct Panel<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    rest: Rect,
}

impl Panel<'_, '_> {
    fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.rest.height), ..self.rest };
        (self.rest.y, self.rest.height) = (taken.bottom(), self.rest.height - taken.height);
        taken
    }

    fn row(&mut self, (left, style): (&str, Style), right: &str) -> Rect {
        let row = self.take(1);
        if row.height > 0 {
            let end = self.canvas.put_right(row.right(), row.y, right, self.canvas.look.dim());
            self.canvas.put_cut((row.x, row.y), end - u16::from(!right.is_empty() && end > 0), left, style);
        }
        row
    }

    fn heading(&mut self, title: &str, remark: &str) -> Rect {
        let (look, room) = (self.canvas.look, self.rest.width.saturating_sub(width(title) + 1));
        let remark = if width(remark) < room { remark } else { "" };
        let length = room.saturating_sub(width(remark) + u16::from(!remark.is_empty()));
        let rule = look.glyphs.junction([false, false, true, true]).to_string().repeat(length.into());
        self.row((&format!("{title} {rule}"), look.dim()), remark)
    }

    fn paragraph(&mut self, words: &str, style: Style) {
        for line in wrapped(words, self.rest.width) {
            self.row((&line, style), "");
        }
    }

    fn on_key(&mut self, area: Rect, key: Key) {
        self.canvas.on_click(area, Input::Press(Press { key: Some(key), action: None }));
    }
}

pub fn draw<G: StoneBoard + Analysed + Shown>(board: &Board<G>, canvas: &mut Canvas, now: Instant) {
    let (game, moves, text) = (board.desk.position(), board.desk.moves(), canvas.text);
    let Some((area, panel, has_tools)) = lay_out(canvas, &game.sizes(canvas.look)) else { return };
    let scene = Scene { is_numbered: board.is_numbered, ..Scene::new(game, &moves, Seating::TwoPeople, now) };
    G::draw(&scene, Some(board.cursor), canvas, area);
    signs::draw(board, canvas, area);
    if let Some(rest) = panel {
        let panel = &mut Panel { canvas, rest };
        draw_facts(board, panel);
        panel.heading(text.variations(), "");
        let tree = panel.take((rest.height / 4 + 1).min(12));
        columns::draw(&board.desk, panel.canvas, tree);
        draw_analysis(board, panel);
        draw_comment(board, panel);
    }
    let cursor = game.notation(G::placing(board.cursor));
    if let Some((purpose, entry)) = &board.entry {
        let prompt = match purpose {
            Purpose::Moves => text.type_moves_or_position().to_owned(),
            Purpose::Comment => text.comment().to_owned(),
            Purpose::Title => text.study_title().to_owned(),
            Purpose::Label => text.label_on(&cursor),
        };
        return entry.draw(canvas, &prompt);
    }
    let turn = text.to_move(text.side(G::KIND, board.desk.side()));
    let state = game.outcome().map_or(turn, |outcome| text.outcome(G::KIND, outcome));
    let brush = if let Mode::SettingUp(stone) = board.mode {
        text.setting_up(text.side(G::KIND, stone))
    } else {
        String::new()
    };
    let label = board.desk.notes().labels().find(|(point, _)| *point == board.cursor).map(|(_, label)| label);
    let cursor = label.map_or(cursor.clone(), |label| format!("{cursor} \"{}\"", excerpt(&label)));
    let message = format!("{}  {}", text.sentences([brush, state]), text.labelled(text.cursor(), &cursor));
    // The tools lie next to the keys, and the status line above both.
    if has_tools {
        canvas.centre(canvas.area(), canvas.body().bottom() - 1, &message, canvas.look.plain());
        key_row(canvas, tools(board, canvas), canvas.body().bottom());
    } else {
        status(canvas, &message, canvas.look.plain());
    }
    key_line(canvas, hints(board, canvas));
}

fn draw_facts<G: StoneBoard + Analysed + Shown>(board: &Board<G>, panel: &mut Panel) {
    let (desk, text, look) = (&board.desk, panel.canvas.text, panel.canvas.look);
    let (root, options) = (desk.tree().notes(NodeId::ROOT), &desk.study().setup.options);
    let title = root.text(notes::TITLE).or(board.keeper.source().map(str::to_owned));
    let title = title.map_or_else(|| text.labelled(text.study(), text.game(G::KIND)), |title| printable(&title));
    let rule = match (options.get(&OptionName::Rule), options.get(&OptionName::Connect)) {
        (Some(rule), _) => text.option_value(G::KIND, OptionName::Rule, rule),
        (None, length) => length.map(|length| text.connect_length(length)).unwrap_or_default(),
    };
    let row = panel.row((&title, look.accent()), &rule);
    panel.on_key(row, Key::Char(keys::TITLE));
    let result = root.text(notes::RESULT).map(|result| text.sgf_result(G::KIND, &result));
    let facts: Vec<String> = [root.players(), result, root.text(notes::DATE)].into_iter().flatten().collect();
    if !facts.is_empty() {
        panel.row((&printable(&facts.join("  ")), look.plain()), "");
    }
}

fn draw_analysis<G: StoneBoard + Analysed + Shown>(board: &Board<G>, panel: &mut Panel) {
    let (text, look, game, findings) =
        (panel.canvas.text, panel.canvas.look, board.desk.position(), &board.analyst.findings);
    let is_live = board.analyst.is_on && game.outcome().is_none() && !matches!(board.mode, Mode::SettingUp(_));
    let remark = match findings.pace {
        _ if !is_live => text.switch(false).to_owned(),
        Some((depth, speed)) => text.search_pace(depth, speed / 1_000),
        None if findings.is_final => String::new(),
        None => text.thinking().to_owned(),
    };
    let heading = panel.heading(text.analysis(), &remark);
    panel.canvas.on_click(heading, Input::Press(Action::Hint.into()));
    for (rank, digit) in (0..LINES).zip('1'..).filter(|_| is_live) {
        let Some(ranked) = findings.advice.moves.get(rank) else {
            panel.take(1);
            continue;
        };
        let worth = if let Evaluation::Chance(chance) = ranked.evaluation {
            percent(chance)
        } else {
            text.worth(ranked.evaluation)
        };
        let line: Vec<String> = ranked.line().into_iter().map(|played| game.notation(played)).collect();
        let words = format!("{digit} {} {}", padded(&worth, 4), line.join(" "));
        let row = panel.row((&words, if rank == 0 { look.good() } else { look.plain() }), "");
        panel.on_key(row, Key::Char(digit));
    }
    match &board.analyst.fours {
        Fours::Unasked if !findings.threat.is_empty() => {
            let words = text.threat_of(game, &findings.threat);
            panel.paragraph(&words, look.bad());
        }
        Fours::Unasked => {
            panel.take(is_live.into());
        }
        Fours::Searching { .. } => panel.paragraph(text.searching_fours(), look.dim()),
        Fours::Found(solution) => panel.paragraph(&text.fours_found(game, solution), look.accent()),
    }
}

fn draw_comment<G: StoneBoard + Analysed + Shown>(board: &Board<G>, panel: &mut Panel) {
    let (text, look) = (panel.canvas.text, panel.canvas.look);
    let comment = board.desk.notes().text(notes::COMMENT).unwrap_or_default().replace('\t', " ");
    let paragraphs = comment[..comment.floor_char_boundary(LONGEST_COMMENT)].lines();
    let lines: Vec<String> =
        paragraphs.flat_map(|paragraph| wrapped(&printable(paragraph), panel.rest.width)).collect();
    let hidden = lines.len().saturating_sub(panel.rest.height.saturating_sub(1).into());
    board.scroll.update(|first| first.min(hidden));
    let first = board.scroll.get();
    let key = if first < hidden { Key::PageDown } else { Key::PageUp };
    let heading = panel.heading(text.comment(), &if hidden > 0 { key.to_string() } else { String::new() });
    panel.on_key(heading, key);
    panel.on_key(panel.rest, Key::Char(keys::COMMENT));
    for line in lines.iter().skip(first).take(panel.rest.height.into()) {
        panel.row((line, look.plain()), "");
    }
}

fn tools<G: StoneBoard + Analysed + Shown>(board: &Board<G>, canvas: &Canvas) -> Vec<KeyHint> {
    let (text, is_gomoku) = (canvas.text, G::KIND == Kind::Gomoku);
    let mut tools: Vec<(char, &str)> = Vec::new();
    if matches!(board.mode, Mode::SettingUp(_)) {
        tools.extend(keys::BRUSHES.into_iter().zip(Stone::ALL.iter().map(|&stone| text.side(G::KIND, stone))));
        tools.extend([(keys::TURN, text.other_side_moves()), (keys::CLEAR, text.clear())]);
        tools.extend(is_gomoku.then_some((keys::RULE, text.next_rule())));
    } else {
        tools.extend([(keys::COMMENT, text.comment_short()), (keys::LABEL, text.label()), (keys::MARK, text.mark())]);
        tools.extend([(keys::PROMOTE, text.promote()), (keys::DELETE, text.delete_branch())]);
        tools.extend(is_gomoku.then_some((keys::FOURS, text.fours())));
        tools.extend([(keys::KEEP, text.keep_line()), (keys::SET_UP, text.set_up())]);
    }
    tools.into_iter().map(|(key, label)| KeyHint::fixed(Key::Char(key), label)).collect()
}

fn hints<G: StoneBoard + Analysed + Shown>(board: &Board<G>, canvas: &Canvas) -> Vec<KeyHint> {
    let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
    let arrows =
        [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(|way| canvas.look.glyphs.arrow(way));
    let arrows = |label| KeyHint::example(&String::from_iter(arrows), label);
    let mut hints = match board.mode {
        Mode::Walking => vec![arrows(text.walk()), KeyHint::fixed(Key::Tab, text.aim())],
        Mode::Aiming => vec![arrows(text.aim()), KeyHint::fixed(Key::Tab, text.walk())],
        Mode::SettingUp(_) => {
            let keys = [
                (Action::Confirm, text.place_or_remove()),
                (Action::Type, text.paste()),
                (Action::Undo, text.undo_change()),
                (Action::Help, text.help()),
                (Action::Back, text.done_setting_up()),
            ];
            return [arrows(text.aim())].into_iter().chain(keys.map(hint)).collect();
        }
    };
    hints.extend(
        [(Action::Hint, text.analysis_short()), (Action::Undo, text.undo_change()), (Action::Continue, text.play_on())]
            .map(hint),
    );
    hints.extend([(Action::Export, text.export()), (Action::Help, text.help()), (Action::Back, text.back())].map(hint));
    hints
}
