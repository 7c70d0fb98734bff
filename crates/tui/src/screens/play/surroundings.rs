//! What a table shows beside the board: the invitation, names, clocks, the chat, and the other board of a race.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::Play;
use crate::{
    canvas::{Canvas, centred, wrapped},
    screens::page,
    views::{Scene, Shown, View},
    widgets::{KeyHint, NARROWEST_PANEL, Row, key_line, status},
};
use app::{
    guest::Invitation,
    table::{Company, Role},
    text::{clock_face, cut_to, grouped},
};
use rules::{Seat, Seating};
use store::config::Action;

const NAME_COLUMNS: usize = 10;
const OTHER_ADDRESSES: usize = 3;
const SHORT_CHAT: usize = 3;
const GAP: u16 = 2;

fn short_name<G: Shown>(play: &Play<G>, company: &Company, seat: Seat, canvas: &Canvas) -> String {
    if play.place.seat() == Some(seat) && company.sitter(seat).name.is_none() {
        return canvas.text.you().to_owned();
    }
    cut_to(&canvas.text.sitter(company, seat), NAME_COLUMNS)
}

/// What stands beside each seat's colour.
pub fn captions<G: Shown>(play: &Play<G>, canvas: &Canvas, now: Instant) -> [String; 2] {
    let sight = play.place.sight();
    [Seat::First, Seat::Second].map(|seat| {
        let who = match &sight.company {
            Some(company) => short_name(play, company, seat, canvas),
            None => canvas.text.role(play.session().seating(), seat).to_owned(),
        };
        let clock = sight.clocks.filter(|_| sight.rival.is_none()).map(|clocks| clock_face(clocks.left(seat, now)));
        [Some(who), clock].into_iter().flatten().collect::<Vec<_>>().join(" ")
    })
}

pub fn panel<G: Shown>(play: &Play<G>, scene: &Scene<G>, canvas: &Canvas) -> Vec<Row> {
    let (text, look, is_race) = (canvas.text, canvas.look, play.place.sight().rival.is_some());
    let variant = text.variant_for_two(G::KIND, &play.session().setup().variant());
    let mut rows = vec![Row::Title(text.game(G::KIND).to_owned()), Row::Paragraph(variant, look.dim())];
    let (own, chat) = (if is_race { Vec::new() } else { play.view.facts(scene, canvas) }, chat(play, canvas));
    let (move_list, own): (Vec<Row>, Vec<Row>) = own.into_iter().partition(|row| matches!(row, Row::Tail(_)));
    for part in [own, facts(play, canvas, scene.now)] {
        rows.extend([Row::Gap].into_iter().chain(part));
        rows.dedup_by(|one, other| matches!((one, other), (Row::Gap, Row::Gap)));
    }
    rows.extend((!matches!(rows.last(), Some(Row::Gap))).then_some(Row::Gap));
    if is_race || play.is_over() {
        // The other board, or the card that ends the game, needs the rest.
        rows.extend(
            chat[chat.len().saturating_sub(SHORT_CHAT)..].iter().map(|line| Row::Paragraph(line.clone(), look.dim())),
        );
    } else if chat.is_empty() {
        rows.extend(move_list);
    } else {
        rows.push(Row::Tail(chat));
    }
    if !play.place.sight().is_saving {
        rows.insert(1, Row::Paragraph(text.not_saving().to_owned(), look.bad()));
    }
    rows
}

/// A race's scores and clock, the running score, and the watchers.
fn facts<G: Shown>(play: &Play<G>, canvas: &Canvas, now: Instant) -> Vec<Row> {
    let (text, sight) = (canvas.text, play.place.sight());
    let (Some(company), Some(seat)) = (&sight.company, play.place.shown_seat()) else { return Vec::new() };
    let mut rows = Vec::new();
    if let Some(rival) = &sight.rival {
        for (seat, game) in [(seat, play.session().game()), (seat.other(), rival)] {
            rows.push(Row::fact(&short_name(play, company, seat, canvas), grouped(game.score().unwrap_or(0))));
        }
        rows.extend(sight.clocks.map(|clocks| Row::fact(text.clock(), clock_face(clocks.left(seat, now)))));
    }
    rows.extend(
        text.running_score(company, play.session().game(), seat).map(|score| Row::fact(text.match_score(), score)),
    );
    rows.extend((sight.watchers > 0).then(|| Row::fact(text.watchers(), sight.watchers)));
    rows
}

/// The chat, a line of the panel at a time.
fn chat<G: Shown>(play: &Play<G>, canvas: &Canvas) -> Vec<String> {
    let sight = play.place.sight();
    let Some(company) = &sight.company else { return Vec::new() };
    sight.chat.iter().flat_map(|remark| wrapped(&canvas.text.remark(company, remark), NARROWEST_PANEL)).collect()
}

/// What the table waits for, where the game's own prompt does not say, and whether that should catch the eye.
pub fn prompt<G: Shown>(
    play: &Play<G>,
    scene: &Scene<G>,
    company: &Company,
    canvas: &Canvas,
) -> Option<(String, bool)> {
    let (text, place) = (canvas.text, &play.place);
    if let Some(absence) = text.absence(place) {
        let way_back = play.hosting.as_ref().map(|hosting| text.comes_back_with(&hosting.invitation.commands[0]));
        let lines: Vec<String> = [absence].into_iter().chain(way_back.filter(|_| !place.may_claim())).collect();
        return Some((lines.join("\n"), true));
    }
    let (game, is_race) = (play.session().game(), place.sight().rival.is_some());
    let words = match company.offer() {
        Some(offer) => text.offer(company, offer, place.seat()),
        None if play.is_over() => String::new(),
        None if place.role() == Role::Watcher => text.you_watch().to_owned(),
        None if is_race && !place.sight().has_begun => text.race_begins().to_owned(),
        None if is_race && game.outcome().is_some() => text.out_of_moves().to_owned(),
        None if !G::HAS_CHANCE && !place.has_the_move() => text.waiting_for(&text.sitter(company, game.seat_to_move())),
        None if !G::HAS_CHANCE => text.sentences([text.your_turn(), &play.view.prompt(scene, text)]),
        None => return None,
    };
    Some((words, company.offer().is_some() || place.has_the_move()))
}

/// The buttons of the card that ends a game.
pub fn end_actions<G: Shown>(play: &Play<G>, canvas: &Canvas) -> Vec<(Action, &'static str)> {
    let text = canvas.text;
    let rematch = play.place.seat().map(|_| (Action::Confirm, text.rematch()));
    rematch.into_iter().chain([(Action::Review, text.review()), (Action::Back, text.leave())]).collect()
}

pub fn keys<G: Shown>(play: &Play<G>, canvas: &Canvas) -> Vec<KeyHint> {
    let (text, is_race) = (canvas.text, play.place.sight().rival.is_some());
    let (mut hints, mut actions) = (Vec::new(), Vec::new());
    if play.offer_to_answer().is_some() {
        actions.extend([(Action::Accept, text.accept()), (Action::New, text.decline())]);
    } else if play.place.may_claim() {
        actions.push((Action::Accept, text.claim_label(&play.place)));
    } else if play.is_over() {
        actions.extend(end_actions(play, canvas).into_iter().filter(|&(action, _)| action != Action::Back));
    } else if play.place.seat().is_some() && !play.is_waiting_for_opponent() {
        hints = play.view.keys(play.session().game(), canvas);
        // The line has no room for all, and those that can be clicked matter more.
        if hints.len() > 2 {
            hints.retain(KeyHint::is_button);
        }
        let undo = (G::HAS_UNDO && !is_race).then(|| (Action::Undo, text.take_back()));
        actions.extend(undo.into_iter().chain([(Action::OfferDraw, text.draw()), (Action::Resign, text.resign())]));
    }
    actions.extend([(Action::Chat, text.chat()), (Action::Rename, text.name_short())]);
    actions.extend([(Action::Help, text.help()), (Action::Back, text.leave())]);
    hints.extend(actions.into_iter().map(|(action, label)| KeyHint::new(canvas, action, label)));
    hints
}

/// The other board of a race: in the panel, or beside the person's own if it is too wide for that.
pub struct Rival<'a, G> {
    game: &'a G,
    size: Size,
    /// The columns between the two boards, where they stand side by side.
    gap: Option<u16>,
}

impl<'a, G: Shown> Rival<'a, G> {
    pub fn of(play: &'a Play<G>, canvas: &Canvas) -> Option<Self> {
        let game = play.place.sight().rival.as_ref()?;
        let size = *G::View::sizes(game, canvas.look).last()?;
        let gap = GAP.min(canvas.body().width.saturating_sub(2 * size.width));
        Some(Self { game, size, gap: (size.width > NARROWEST_PANEL).then_some(gap) })
    }

    pub fn widen(&self, own: Size) -> Size {
        Size::new(own.width + self.gap.map_or(0, |gap| gap + self.size.width), own.height)
    }

    /// Takes its share from the board's area or the panel's, and leaves the rest in them.
    pub fn draw(&self, canvas: &mut Canvas, board: &mut Rect, spare: &mut Rect, now: Instant) {
        let (size, area) = if let Some(gap) = self.gap {
            board.width -= gap + self.size.width;
            (self.size, Rect { x: board.right() + gap, width: self.size.width, ..*board })
        } else {
            let fits = |size: &Size| size.width <= spare.width && size.height < spare.height;
            let Some(size) = G::View::sizes(self.game, canvas.look).into_iter().find(fits) else { return };
            spare.height -= size.height;
            (size, Rect { y: spare.bottom(), height: size.height, ..*spare })
        };
        G::View::default().draw(&Scene::new(self.game, &[], Seating::Solo, now), canvas, centred(area, size));
    }
}

/// Takes the board's place until the friend has come.
pub fn draw_invitation<G: Shown>(play: &Play<G>, invitation: &Invitation, canvas: &mut Canvas) {
    let (text, look, columns) = (canvas.text, canvas.look, canvas.body().width.min(76));
    let mut lines =
        vec![(text.friend_types(), look.plain()), ("", look.plain()), (&invitation.commands[0], look.good())];
    if invitation.commands.len() > 1 {
        lines.extend([("", look.plain()), (text.other_addresses(), look.dim())]);
        lines.extend(
            invitation.commands[1..].iter().take(OTHER_ADDRESSES).map(|command| (command.as_str(), look.plain())),
        );
    }
    lines.extend([("", look.plain()), (text.host_key_is(), look.dim()), (&invitation.fingerprint, look.plain())]);
    lines.extend([("", look.plain()), (text.later_ones_watch(), look.dim())]);
    // A command is cut at the margin, since a break at a hyphen would read as a space.
    let pieces = |line: &str| match line.starts_with("ssh ") {
        true => line
            .as_bytes()
            .chunks(columns.max(1).into())
            .map(|piece| String::from_utf8_lossy(piece).into_owned())
            .collect(),
        false => wrapped(line, columns),
    };
    let lines: Vec<_> =
        lines.into_iter().flat_map(|(line, style)| pieces(line).into_iter().map(move |piece| (piece, style))).collect();
    let (variant, moves) =
        (text.variant_for_two(G::KIND, &play.session().setup().variant()), play.session().moves().len());
    let so_far = if moves > 0 { text.move_count(moves) } else { String::new() };
    let title = text.labelled(text.play_a_friend(), &text.clauses([text.game(G::KIND), &variant, &so_far]));
    let Some(room) = page(canvas, &title, Size::new(columns, lines.len() as u16 + 1)) else { return };
    (room.y + 1..room.bottom()).zip(&lines).for_each(|(y, (line, style))| canvas.centre(room, y, line, *style));
    status(canvas, text.waiting_for_opponent(), look.accent());
    let actions = [
        (Action::Continue, text.copy()),
        (Action::Rename, text.your_name()),
        (Action::Help, text.help()),
        (Action::Back, text.leave()),
    ];
    let hints = actions.into_iter().map(|(action, label)| KeyHint::new(canvas, action, label)).collect();
    key_line(canvas, hints);
}
