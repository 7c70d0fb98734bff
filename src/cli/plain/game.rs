//! A table in plain mode.

use std::time::Instant;

use super::{Answer, Order, listen, questions};
use crate::cli::{
    Done, Shell,
    hint::explanation,
    printed::{Printed, describe_session},
    review,
};
use app::{
    table::{Action, AnyPlace, Heard, News, Offer, Place, Refusal},
    text::{Text, excerpt},
    with_table,
};
use coach::{Warning, campaign};
use players::{Advice, Budget, Player, Request};
use rules::{Direction, Illegal, Level, OptionName, Seating};
use store::{Ranking, Saved, Successor};

pub struct PlainGame<G: Printed> {
    pub place: Place<G>,
    player: G::Player,
    has_celebrated: bool,
    /// What was said when the board last changed, to say again.
    changes: Vec<String>,
    /// Whether the computer waits for the person to keep their move or take it back.
    is_warned: bool,
}

pub fn play<G: Printed>(saved: Saved<G>, shell: &mut Shell) -> Done {
    run(Place::alone(saved, Instant::now()), shell)
}

pub fn at_table(place: AnyPlace, shell: &mut Shell) -> Done {
    with_table!(place, place => run(*place, shell))
}

fn run<G: Printed>(place: Place<G>, shell: &mut Shell) -> Done {
    let (text, variant) = (shell.text, place.session().setup().variant());
    let mut game = PlainGame {
        has_celebrated: place.session().game().has_reached_goal(),
        place,
        player: Default::default(),
        is_warned: false,
        changes: Vec::new(),
    };
    let options = text.clauses([text.variant(G::KIND, &variant), text.opponent_rating(game.place.session())]);
    shell.say(text.labelled(text.game(G::KIND), &options))?;
    shell.say(text.sentences([text.notation(G::KIND), &game.commands(shell)]))?;
    shell.say(game.questions(shell))?;
    let done = game.converse(shell);
    game.place.put_away(&mut shell.store, Instant::now());
    done
}

impl<G: Printed> PlainGame<G> {
    fn converse(&mut self, shell: &mut Shell) -> Done {
        if self.place.is_paced() && self.place.seat().is_some() {
            self.act(Action::TakeSteps, shell)?;
        }
        self.catch_up(true, shell)?;
        loop {
            match listen(shell, self.place.deadline())? {
                Answer::Order(order) => {
                    self.catch_up(false, shell)?;
                    self.obey(&order, shell)?;
                }
                Answer::Nothing => {}
                Answer::Done => return Ok(()),
            }
            self.catch_up(false, shell)?;
        }
    }

    fn commands(&self, shell: &Shell) -> String {
        if self.place.is_shared() {
            shell.text.table_commands().to_owned()
        } else {
            shell.text.plain_commands(G::HAS_UNDO, self.place.session().seating() != Seating::Solo)
        }
    }

    fn questions(&self, shell: &Shell) -> String {
        let menu = if super::has_menu(shell) { shell.text.menu_leads_back() } else { "" };
        shell.text.sentences([&questions::how_to_ask(self.place.session().game(), shell.text), menu])
    }

    /// False for a line that is not about what is printed.
    fn tell(&mut self, line: &str, shell: &mut Shell) -> Done<bool> {
        let text = shell.text;
        match line {
            "board" => self.show(true, shell)?,
            "review" if self.place.session().outcome().is_some() => review::print_usual(self.place.session(), shell)?,
            "review" => shell.say(text.review_at_end())?,
            "last" if self.changes.is_empty() => shell.say(text.no_last_change())?,
            "last" => shell.say_all(&self.changes)?,
            "brief" | "full" => {
                shell.talk.is_brief = line == "brief";
                shell.say(if shell.talk.is_brief { text.now_brief() } else { text.now_full() })?;
            }
            _ => match questions::answer(self.place.session().game(), line, text) {
                Some(answer) => shell.say_all(answer)?,
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn obey(&mut self, order: &Order, shell: &mut Shell) -> Done {
        let (text, line) = (shell.text, order.command.as_str());
        if (self.place.is_shared() && self.obey_at_table(order, shell)?) || self.tell(line, shell)? {
            return Ok(());
        }
        let action = match line {
            "help" | "?" => {
                let has_map = self.place.session().setup().options.contains_key(&OptionName::Map);
                shell.say_all([text.rules(G::KIND)].into_iter().chain(has_map.then(|| text.campaign_rules())))?;
                return shell.say_all([text.notation(G::KIND), &self.commands(shell), &self.questions(shell)]);
            }
            "keep" if self.is_warned => {
                self.is_warned = false;
                return Ok(());
            }
            "hint" | "t" | "redo" if self.is_warned => return shell.say(text.undo_or_keep()),
            "hint" | "t" => return self.hint(shell),
            "new" | "n" => return self.begin(self.place.with_saved(Saved::successor), shell),
            "next" if let Some(stage) = campaign::stage_after(self.place.session()) => {
                shell.say(text.stage_title(stage.number(), text.stage(stage)))?;
                return self.begin(self.place.with_saved(Saved::sequel), shell);
            }
            "undo" | "u" => Action::Undo,
            "redo" => Action::Redo,
            "resign" => Action::Resign,
            "draw" => Action::Offer(Offer::Draw),
            _ if self.is_warned => return shell.say(text.undo_or_keep()),
            _ => {
                let game = self.place.session().game();
                let action = match self.place.is_paced() {
                    true => Direction::parse(line).map(Action::Steer).ok_or(Illegal::Unreadable),
                    false => game.parse_move(line).map(|played| Action::Play(game.with_reply(played))),
                };
                let acted = action
                    .map_err(Refusal::Illegal)
                    .and_then(|action| self.place.act(action, &mut shell.store, Instant::now()));
                if acted.is_ok() && shell.config.coach {
                    return self.consult_coach(shell);
                }
                let refusal = acted.err().map(|why| text.table_refusal(G::KIND, line, why, self.place.is_shared()));
                return shell
                    .say_all(refusal.map(|refusal| text.labelled(&format!("\"{}\"", excerpt(line)), &refusal)));
            }
        };
        self.is_warned &= !self.act(action, shell)?;
        Ok(())
    }

    fn consult_coach(&mut self, shell: &mut Shell) -> Done {
        let Some(turn) = self.place.with_saved(|saved| Warning::turn_to_check(&saved.session)) else { return Ok(()) };
        self.act(Action::TakeHelp, shell)?;
        let Some(warning) = shell.jobs.wait_for(|stop| Warning::against(turn, stop)).flatten() else { return Ok(()) };
        self.is_warned = true;
        self.catch_up(false, shell)?;
        shell.say_all([&shell.text.warning(&warning), shell.text.undo_or_keep()])
    }

    fn begin(&mut self, next: Successor, shell: &mut Shell) -> Done {
        self.place = Place::alone(next.start(&mut shell.store)?, Instant::now());
        (self.has_celebrated, self.is_warned) = (false, false);
        self.catch_up(true, shell)
    }

    /// False if the table has refused, which the person is told.
    pub fn act(&mut self, action: Action<G::Move>, shell: &mut Shell) -> Done<bool> {
        let refusal = self.place.act(action, &mut shell.store, Instant::now()).err();
        shell.say_all(refusal.map(|why| shell.text.table_refusal(G::KIND, "", why, self.place.is_shared())))?;
        Ok(refusal.is_none())
    }

    fn hint(&mut self, shell: &mut Shell) -> Done {
        if !self.act(Action::TakeHelp, shell)? {
            return Ok(());
        }
        // The board has not changed, so the news of this is not for printing.
        self.place.look(&mut shell.store, Instant::now());
        let request =
            Request { explain: true, ..Request::varied(Budget::Level(Level::Max), self.place.session().variety()) };
        let (_, advice) = self.consult(G::Player::default(), request, shell);
        shell.say_all(explanation(self.place.session().game(), &advice, shell.text))
    }

    /// A guest's player is not kept, so that no idle guest holds its tables.
    fn consult(&self, mut player: G::Player, request: Request, shell: &Shell) -> (G::Player, Advice<G::Move>) {
        let (position, is_kept) = (self.place.session().game().clone(), !shell.jobs.is_for_guest());
        let answer = shell.jobs.wait_at(coach::pool::Priority::of(&request), move |stop| {
            let advice = player.advise(&position, &Request { stop: stop.clone(), ..request });
            (if is_kept { player } else { G::Player::default() }, advice)
        });
        answer.unwrap_or_default()
    }

    /// Tells what has happened, lets the computer answer, and shows the game if it has changed.
    fn catch_up(&mut self, mut has_changed: bool, shell: &mut Shell) -> Done {
        let (text, could_claim) = (shell.text, self.place.may_claim());
        let mut said = Vec::new();
        loop {
            let news = self.place.look(&mut shell.store, Instant::now());
            for (index, heard) in news.iter().enumerate() {
                has_changed |= matches!(heard, Heard::Moved { .. } | Heard::News(News::Altered | News::Arrived(_)));
                let words = [self.word_from_table(heard, text), self.change(heard, &news[index + 1..], text)];
                shell.say_all(words.iter().flatten())?;
                said.extend(words.into_iter().flatten());
            }
            let Some(level) = self.place.session().computer_level().filter(|_| !self.is_warned) else { break };
            let (request, player) = (self.place.request(level, Instant::now()), std::mem::take(&mut self.player));
            let (player, advice) = self.consult(player, request, shell);
            self.player = player;
            match advice
                .best()
                .map(|played| (played, self.place.play_for_computer(played, &mut shell.store, Instant::now())))
            {
                Some((played, Ok(()))) => {
                    let words = text.computer_played(&text.move_name(self.place.session().game(), played));
                    shell.say(&words)?;
                    said.push(words);
                }
                // Its flag may have fallen meanwhile.
                _ if self.place.session().terms().clock.is_some() && advice.best().is_some() => {}
                _ => break,
            }
        }
        if self.place.may_claim() && !could_claim {
            shell.say(
                text.sentences([&text.absence(&self.place).unwrap_or_default(), text.how_to_claim(&self.place)]),
            )?;
        }
        if !has_changed {
            return Ok(());
        }
        self.changes = said;
        self.show(!shell.talk.is_brief, shell)
    }

    /// What a move has changed. The position that it made is the one that the next move starts from.
    fn change(&self, heard: &Heard<G>, later: &[Heard<G>], text: Text) -> Option<String> {
        let Heard::Moved { before, played, .. } = heard else { return None };
        let next =
            later.iter().find_map(|heard| if let Heard::Moved { before, .. } = heard { Some(before) } else { None });
        Some(next.unwrap_or(self.place.session().game()).change(before, *played, text))
            .filter(|words| !words.is_empty())
    }

    fn show(&mut self, has_picture: bool, shell: &mut Shell) -> Done {
        let (text, session) = (shell.text, self.place.session());
        let lines = describe_session(session, text);
        shell.say_all(has_picture.then_some(""))?;
        shell.say_all(&lines[if has_picture { 0 } else { lines.len() - 1 }..])?;
        shell.say_all(self.standing_at_table(has_picture, text))?;
        if self.place.is_shared() {
            return Ok(());
        }
        if session.game().has_reached_goal() && !std::mem::replace(&mut self.has_celebrated, true) {
            shell.say(text.sentences([text.reached_goal(), text.keep_going()]))?;
        }
        if session.ending().is_some() {
            shell.venue.post_scores(&mut shell.store);
            let variant = session.setup().variant();
            let standing =
                text.standing(G::KIND, &variant, shell.store.standing(G::KIND, &variant, session.is_assisted()));
            let Ranking { stage, rating, .. } = self.place.with_saved(|saved| saved.ranking(&mut shell.store));
            let results = (!standing.is_empty()).then(|| text.labelled(text.results(), &standing));
            shell.say_all(stage.map(|stage| text.stage_record(stage)).or(results).filter(|line| !line.is_empty()))?;
            shell.say_all(rating.map(|change| text.labelled(text.your_rating(), &text.rating_change(change))))?;
            shell.say_all(campaign::stage_after(session).map(|_| text.type_next_stage()))?;
            shell.say_all([text.plain_offer_review(), text.plain_after_end()])?;
        }
        Ok(())
    }
}
