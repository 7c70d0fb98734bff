//! Snake's campaign: the stages, and a picture of the chosen one.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::{Play, Route, Screen, help::Help, page, question::Question};
use crate::{
    canvas::{Canvas, centred},
    context::Context,
    event::Input,
    views::{Scene, Shown, View},
    widgets::{Chosen, Item, KeyHint, List, key_line, status},
};
use coach::campaign;
use records::{Session, Setup};
use rules::{
    Kind, Named,
    snake::{Snake, Stage},
};
use store::{Saved, Which, config::Action};

type Board = <Snake as Shown>::View;

const LIST_WIDTH: u16 = 28;
const GAP: u16 = 2;

#[derive(Default)]
pub struct Campaign {
    /// `None` until the screen is entered, which chooses the stage that is next.
    list: Option<List>,
    progress: store::Campaign,
    /// Each stage at its start.
    pictures: Vec<Session<Snake>>,
}

impl Campaign {
    fn play(&self, stage: Stage, context: &mut Context) -> Route {
        if !self.progress.is_open(stage) {
            context.tell(context.text.clear_first(stage.number() - 1));
            return Route::Stay;
        }
        let start = move |context: &mut Context| {
            Saved::<Snake>::continue_or_start(&mut context.store, &stage.into()).map_or(Route::Stay, Play::route)
        };
        match context.store.find(Kind::Snake, Which::Unfinished) {
            Some(other) if other.moves > 0 && campaign::stage_of(&other.variant) != Some(stage) => {
                Question::new_game(context, start)
            }
            _ => start(context),
        }
    }

    /// For each stage the largest picture that fits beside the list, unless one has none.
    fn picture_sizes(&self, canvas: &Canvas) -> Option<Vec<Size>> {
        let body = canvas.body();
        let room = Size::new(body.width.checked_sub(LIST_WIDTH + GAP)?, body.height.checked_sub(2)?);
        let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
        self.pictures.iter().map(|start| Board::sizes(start.game(), canvas.look).into_iter().find(fits)).collect()
    }
}

impl Screen for Campaign {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.progress = context.store.campaign();
        self.list.get_or_insert(List { selected: self.progress.current().number() - 1 });
        let start =
            |&stage| Session::new(Setup { options: campaign::options(stage), seed: 0.into(), position: None }).ok();
        self.pictures = Stage::ALL.iter().filter_map(start).collect();
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        match (self.list.get_or_insert_default().update(input, Stage::ALL.len()), input.action()) {
            (Some(Chosen::Row(index)), _) => return self.play(Stage::ALL[index], context),
            (Some(Chosen::NoSuchDigit(digit)), _) => context.tell(context.text.no_such_choice(&digit.to_string())),
            (_, Some(Action::Help)) => return Route::open(Help::game::<Snake>()),
            (_, Some(Action::Back)) => return Route::Back,
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, count, Some(list)) = (canvas.text, Stage::ALL.len(), &self.list) else { return };
        let sizes = self.picture_sizes(canvas).unwrap_or_default();
        let width = sizes.iter().map(|size| GAP + size.width).max().unwrap_or(0);
        let height = sizes.iter().map(|size| size.height).fold(count as u16, u16::max);
        let title = text.labelled(text.campaign(), &text.campaign_progress(&self.progress));
        let Some(room) = page(canvas, &title, Size::new(LIST_WIDTH + width, height)) else { return };
        list.draw(canvas, Rect { width: room.width - width, ..room }, count, |index| {
            let (stage, shortcut) = (Stage::ALL[index], format!("{:>2}", index + 1));
            Item { shortcut, ..Item::numbered(index, text.stage(stage), text.stage_standing(&self.progress, stage)) }
        });
        if let Some((start, &size)) = self.pictures.get(list.selected).zip(sizes.get(list.selected)) {
            let frame = Rect { x: room.x + LIST_WIDTH + GAP, width: width - GAP, ..room };
            Board::default().draw(&Scene::new(start.game(), &[], start.seating(), now), canvas, centred(frame, size));
            canvas.on_click(frame, Input::Item(list.selected));
        }
        let stage = Stage::ALL[list.selected];
        status(canvas, &text.labelled(text.stage(stage), &text.stage_terms(&stage.map())), canvas.look.plain());
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.open()),
            KeyHint::new(canvas, Action::Help, text.help()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
