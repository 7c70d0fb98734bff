//! `gridcade tournament`: the club's owner runs one, whether or not the club is running.

use std::path::PathBuf;

use app::{
    club::{
        Ledger, LedgerFault,
        tournament::{
            Claim, Headline, LONGEST_WAIT, MOST_ROUNDS, Objection, Order, Plan, System, Tournament, TournamentId,
            USUAL_WAIT, names_in, result_name, system_name,
        },
    },
    text::{Text, excerpt, printable},
};
use pairing::{Points, Round, Standing};
use rules::{Kind, Named, OptionName, named_enum, typed::normalise};
use serde_json::{Value, json};

use super::{
    Done, Failure, Shell,
    arguments::{NewTournament, ShowTournament, Tournament as Command, Whose},
    maps,
    profiles::open_ledger,
    serve::{club_folder, ledger_failure},
    values,
};

const WIDEST_LINE: usize = 100;

named_enum!(SystemFlag { Swiss = "swiss", RoundRobin = "round-robin" });

/// The club's ledger, with its failures put into words.
struct Desk {
    ledger: Ledger,
    folder: PathBuf,
    text: Text,
}

impl Desk {
    fn open(shell: &Shell) -> Done<Self> {
        let (text, folder) = (shell.text, club_folder(shell.text)?);
        let ledger = open_ledger(&folder, shell).map_err(|fault| ledger_failure(&folder, &fault, text))?;
        Ok(Self { ledger, folder, text })
    }

    fn read<T>(&self, read: Result<T, LedgerFault>) -> Done<T> {
        read.map_err(|fault| ledger_failure(&self.folder, &fault.explained(&self.folder), self.text))
    }

    fn decided<T>(&self, decided: Result<Result<T, Objection>, LedgerFault>) -> Done<T> {
        self.read(decided)?.map_err(|why| match why {
            Objection::Game(refusal) => Failure::Game(refusal),
            why => Failure::Refused(self.text.objection(&why)),
        })
    }

    fn find(&self, name: &str) -> Done<TournamentId> {
        self.decided(self.ledger.tournament_named(name).map(|id| id.ok_or(Objection::NoSuchTournament(name.into()))))
    }

    fn load(&self, id: TournamentId) -> Done<Tournament> {
        self.decided(self.ledger.tournament(id).map(|tournament| tournament.ok_or(Objection::Gone)))
    }
}

pub fn run(command: Command, shell: &mut Shell) -> Done {
    let text = shell.text;
    let wants_json = matches!(command, Command::Pair { json: true, .. });
    let (which, order) = match command {
        Command::New(flags) => return new(&flags, shell),
        Command::Show(flags) => return show(&flags, shell),
        Command::Enter { which, players } => (which, Order::Enter(names_in(&players.join(",")))),
        Command::Withdraw(Whose { which, player }) => (which, Order::Withdraw(player)),
        Command::Pair { which, .. } => (which, Order::Pair),
        Command::Match { which, x, o } => (which, Order::Match([x, o])),
        Command::Otb(Whose { which, player }) => (which, Order::OverTheBoard(player)),
        Command::Result { whose: Whose { which, player }, claim, round } => {
            let claim = values::word::<Claim>(text, "RESULT", &claim)?;
            let round = round.map(|round| values::number(text, "--round", &round, 1..=u16::MAX.into())).transpose()?;
            (which, Order::Result { player, claim, round: round.map(|round| round as usize) })
        }
        Command::End(which) => (which, Order::End),
        Command::Delete { yes: false, .. } => {
            return Err(Failure::Usage(
                text.sentences([text.tournament_deletion_is_final(), text.add_yes_to_delete()]),
            ));
        }
        Command::Delete { which, .. } => (which, Order::Delete),
    };
    let desk = Desk::open(shell)?;
    let tournament = desk.decided(desk.ledger.direct(desk.find(&which.name)?, &order))?;
    if wants_json {
        return shell.say_all(rounds_json(&tournament).last().map(|round| round.to_string()));
    }
    shell.say(text.order_done(&order, &tournament))?;
    shell.say_all(text.latest_round(&tournament).into_iter().filter(|_| matches!(order, Order::Pair | Order::Match(_))))
}

fn plan(flags: &NewTournament, shell: &Shell) -> Done<Plan> {
    let text = shell.text;
    let number = |flag, typed: &Option<String>, most: u32| {
        typed.as_ref().map(|typed| values::number(text, flag, typed, 1..=most.into()).map(|it| it as u32)).transpose()
    };
    let (rounds, wait) =
        (number("--rounds", &flags.rounds, MOST_ROUNDS)?, number("--wait", &flags.wait, LONGEST_WAIT)?);
    let system = match (values::word(text, "--system", &flags.system)?, flags.double) {
        (SystemFlag::Swiss, false) => System::Swiss,
        (SystemFlag::Swiss, true) => return Err(Failure::Usage(text.double_only_in_round_robin().to_owned())),
        _ if rounds.is_some() => return Err(Failure::Usage(text.rounds_only_in_swiss().to_owned())),
        (SystemFlag::RoundRobin, false) => System::RoundRobin,
        (SystemFlag::RoundRobin, true) => System::DoubleRoundRobin,
    };
    if let Some(seed) = &flags.options.seed {
        return Err(Failure::Usage(text.no_seed_in_tournament(&excerpt(seed))));
    }
    let kind = values::word::<Kind>(text, "GAME", &normalise(&flags.game).replace('-', ""))?;
    let mut options = maps::wished(&flags.options, shell)?;
    options.extend(flags.goal.as_ref().map(|goal| (OptionName::Goal, OptionName::Goal.read(&normalise(goal)))));
    let wait = (!flags.over_the_board).then(|| wait.unwrap_or(USUAL_WAIT));
    Ok(Plan { name: flags.which.name.clone(), kind, options, system, rounds, wait })
}

fn new(flags: &NewTournament, shell: &mut Shell) -> Done {
    let (text, plan, desk) = (shell.text, plan(flags, shell)?, Desk::open(shell)?);
    let players = names_in(flags.players.as_deref().unwrap_or_default());
    let tournament = desk.decided(desk.ledger.start_tournament(&plan, &players))?;
    shell.say_all([text.tournament_created(&printable(&tournament.plan.name)), text.field_entered(&tournament)])
}

fn show(flags: &ShowTournament, shell: &mut Shell) -> Done {
    let (text, desk) = (shell.text, Desk::open(shell)?);
    let tournament = match &flags.name {
        Some(name) => desk.load(desk.find(name)?)?,
        None if flags.csv || flags.sgf => match &desk.read(desk.ledger.tournaments())?[..] {
            [only] => desk.load(only.id)?,
            _ => return Err(Failure::Usage(text.which_tournament().to_owned())),
        },
        None => return list(&desk.read(desk.ledger.tournaments())?, flags.json, shell),
    };
    if flags.json {
        shell.say(tournament_json(&tournament).to_string())
    } else if flags.csv {
        Ok(write!(shell.out, "{}", tournament.csv())?)
    } else if flags.sgf {
        Ok(write!(shell.out, "{}", desk.decided(desk.ledger.tournament_sgf(&tournament))?)?)
    } else {
        let stage = text.clauses([text.plan(&tournament.plan), text.tournament_stage(&tournament)]);
        let mut sections = vec![vec![text.labelled(&printable(&tournament.plan.name), &stage)]];
        sections.push(tournament.standings_table(None, text).lines(WIDEST_LINE));
        if !tournament.play.rounds.is_empty() {
            sections.push(tournament.cross_table(None, text).lines(WIDEST_LINE));
            sections.push(vec![text.cross_legend(tournament.plan.system)]);
            sections.push(
                [vec![text.round_numbered(tournament.play.rounds.len())], text.latest_round(&tournament)].concat(),
            );
        }
        shell.say_all(sections.join(&String::new()))
    }
}

fn list(headlines: &[Headline], wants_json: bool, shell: &mut Shell) -> Done {
    let text = shell.text;
    if wants_json {
        let entry = |it: &Headline| {
            plan_json(&it.plan, it.is_over, json!({ "players": it.players, "round": it.rounds_paired }))
        };
        return shell.say(json!({ "tournaments": headlines.iter().map(entry).collect::<Value>() }).to_string());
    }
    shell.say_all(headlines.is_empty().then(|| text.no_tournaments()))?;
    shell.say_all(headlines.iter().map(|it| {
        text.labelled(&printable(&it.plan.name), &text.clauses([text.headline_plan(it), text.headline_stage(it)]))
    }))
}

fn plan_json(plan: &Plan, is_over: bool, mut object: Value) -> Value {
    object["name"] = json!(plan.name);
    object["game"] = json!(plan.kind.name());
    object["options"] = json!(plan.options);
    object["system"] = json!(system_name(plan.system));
    object["finished"] = json!(is_over);
    object
}

fn rounds_json(tournament: &Tournament) -> impl Iterator<Item = Value> {
    (1..).zip(&tournament.play.rounds).map(|(number, round): (usize, &Round)| {
        let games = round.games.iter().map(|game| {
            let [x, o] = game.players.map(|player| tournament.name(player));
            json!({ "x": x, "o": o, "result": game.outcome.map(result_name) })
        });
        let byes: Vec<&str> = round.byes.iter().map(|&player| tournament.name(player)).collect();
        json!({ "round": number, "games": games.collect::<Value>(), "bye": byes.first(), "byes": byes })
    })
}

fn tournament_json(tournament: &Tournament) -> Value {
    let standing = |it: Standing| {
        let [points, tie_break, direct] = [it.points, it.tie_break, it.direct].map(Points::value);
        json!({
            "place": it.place,
            "name": tournament.name(it.player),
            "points": points,
            tournament.tie_break_key(): tie_break,
            "direct": direct,
            "withdrawn": tournament.play.is_withdrawn[it.player],
        })
    };
    let standings: Value = tournament.play.standings().into_iter().map(standing).collect();
    let object = json!({ "standings": standings, "rounds": rounds_json(tournament).collect::<Value>() });
    plan_json(&tournament.plan, tournament.is_over, object)
}
