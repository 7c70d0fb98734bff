//! A room for two, or a place in one, of whichever game.

use std::time::Instant;

use super::{
    Chair, Company, Customs, Friend, FriendsChair, Keeper, Minutes, Place, Scribe, SharedRoom, Table, Wake,
    options_for_two,
};
use crate::identity::Identity;
use records::{Refusal, Session, Setup, fresh_seed};
use rules::{
    Game, Kind, OptionMap, OptionName, OptionValue, Seat, duel::Duel, gomoku::Gomoku, stones::Stone,
    tictactoe::TicTacToe, twenty48::Twenty48,
};
use store::{Saved, Store, Which, Wishes};

#[derive(Clone)]
pub enum ForTwo<Race, Duel, TicTacToe, Gomoku> {
    Race(Race),
    Duel(Duel),
    TicTacToe(TicTacToe),
    Gomoku(Gomoku),
}

pub type AnyRoom = ForTwo<SharedRoom<Twenty48>, SharedRoom<Duel>, SharedRoom<TicTacToe>, SharedRoom<Gomoku>>;
pub type AnyPlace = ForTwo<Box<Place<Twenty48>>, Box<Place<Duel>>, Box<Place<TicTacToe>>, Box<Place<Gomoku>>>;

/// Evaluates `$body` with `$one` standing for the room or the place, in its own type.
#[macro_export]
macro_rules! with_table {
    ($any:expr, $one:ident => $body:expr) => {
        match $any {
            $crate::table::ForTwo::Race($one) => $body,
            $crate::table::ForTwo::Duel($one) => $body,
            $crate::table::ForTwo::TicTacToe($one) => $body,
            $crate::table::ForTwo::Gomoku($one) => $body,
        }
    };
}

/// What can be told of a table from outside.
#[derive(Clone, Debug)]
pub struct Listing {
    pub kind: Kind,
    pub variant: OptionMap,
    pub company: Company,
    pub has_begun: bool,
    pub is_over: bool,
    pub customs: Customs,
    /// Whose turn it is, in a game of turns that is under way.
    pub to_move: Option<Chair>,
    pub is_clock_running: bool,
}

impl AnyRoom {
    /// Continues the game for two that the keepers hold, if it fits the wishes, and otherwise deals one that does.
    pub fn open(kind: Kind, wishes: &Wishes, keepers: [Keeper; 2], onlooker: Option<Wake>) -> Result<Self, Refusal> {
        let wishes = &Wishes { options: options_for_two(kind, &wishes.options), ..wishes.clone() };
        Ok(match kind {
            Kind::Twenty48 => Self::Race(open(wishes, keepers, onlooker)?),
            Kind::Snake | Kind::Duel => Self::Duel(open(wishes, keepers, onlooker)?),
            Kind::TicTacToe => Self::TicTacToe(open(wishes, keepers, onlooker)?),
            Kind::Gomoku => Self::Gomoku(open(wishes, keepers, onlooker)?),
        })
    }

    /// Sets up a club's table as its minutes have it.
    pub fn of_minutes(
        minutes: &Minutes,
        customs: Customs,
        keepers: [Keeper; 2],
        onlooker: Wake,
    ) -> Result<Self, Refusal> {
        Ok(match minutes.record.kind {
            Kind::Twenty48 => Self::Race(of_minutes(minutes, customs, keepers, onlooker)?),
            Kind::Snake | Kind::Duel => Self::Duel(of_minutes(minutes, customs, keepers, onlooker)?),
            Kind::TicTacToe => Self::TicTacToe(of_minutes(minutes, customs, keepers, onlooker)?),
            Kind::Gomoku => Self::Gomoku(of_minutes(minutes, customs, keepers, onlooker)?),
        })
    }

    pub fn set_scribe(&self, scribe: Scribe) {
        with_table!(self, room => room.lock().set_scribe(scribe));
    }

    pub fn set_rated(&self, is_rated: bool) {
        with_table!(self, room => room.lock().table.customs.is_rated = is_rated);
    }

    /// Whether the scribe has failed to write the latest down.
    pub fn are_minutes_behind(&self) -> bool {
        with_table!(self, room => room.lock().are_minutes_behind)
    }

    pub fn name_chair(&self, chair: Chair, name: &str) {
        with_table!(self, room => room.lock().name_chair(chair, name, None));
    }

    /// Withdraws the table without a result.
    pub fn close(&self) {
        with_table!(self, room => room.lock().close());
    }

    /// Takes `chair` if it is free, and otherwise watches. Without a name, a chair keeps the one that it has.
    pub fn join(&self, chair: Option<Chair>, name: Option<&str>, wake: Wake) -> AnyPlace {
        let now = Instant::now();
        match self {
            Self::Race(room) => AnyPlace::Race(Place::join(room, chair, name, wake, now).into()),
            Self::Duel(room) => AnyPlace::Duel(Place::join(room, chair, name, wake, now).into()),
            Self::TicTacToe(room) => AnyPlace::TicTacToe(Place::join(room, chair, name, wake, now).into()),
            Self::Gomoku(room) => AnyPlace::Gomoku(Place::join(room, chair, name, wake, now).into()),
        }
    }

    /// Lets those who come with the table's code take its second chair.
    pub fn invite_friend(&self, chair: FriendsChair) {
        with_table!(self, room => room.lock().friends_chair = Some(chair));
    }

    pub fn join_as_friend(&self, friend: Friend, wake: Wake) -> AnyPlace {
        let now = Instant::now();
        match self {
            Self::Race(room) => AnyPlace::Race(Place::join_as_friend(room, friend, wake, now).into()),
            Self::Duel(room) => AnyPlace::Duel(Place::join_as_friend(room, friend, wake, now).into()),
            Self::TicTacToe(room) => AnyPlace::TicTacToe(Place::join_as_friend(room, friend, wake, now).into()),
            Self::Gomoku(room) => AnyPlace::Gomoku(Place::join_as_friend(room, friend, wake, now).into()),
        }
    }

    /// Whether the friend's chair is this person's.
    pub fn is_friend(&self, identity: &Identity) -> bool {
        with_table!(self, room => room.lock().friends_chair.as_ref().is_some_and(|chair| chair.is_held_by(Some(identity))))
    }

    pub fn remove_sitter(&self, chair: Chair) {
        with_table!(self, room => room.lock().remove_sitter(chair, Instant::now()));
    }

    pub fn listing(&self) -> Listing {
        with_table!(self, room => listing(&room.lock().table))
    }

    /// Lets a flag fall where nobody is there to see it.
    pub fn keep_time(&self, now: Instant) {
        with_table!(self, room => room.lock().tick(0, &mut Store::default(), now));
    }

    pub fn set_keeper(&self, chair: Chair, keeper: Keeper) {
        with_table!(self, room => room.lock().set_keeper(chair, keeper));
    }
}

impl AnyPlace {
    /// `register` hears of each name that is given here, and may refuse it.
    pub fn with_registrar(mut self, register: impl Fn(&str) -> Result<(), super::Refusal> + Send + 'static) -> Self {
        with_table!(&mut self, place => place.set_registrar(Box::new(register)));
        self
    }
}

fn listing<G: Game>(table: &Table<G>) -> Listing {
    let (variant, company) = (table.session().setup().variant(), table.company().cloned().unwrap_or_default());
    let is_under_way = !G::HAS_CHANCE && !table.is_over() && !company.is_incomplete();
    Listing {
        kind: G::KIND,
        variant,
        to_move: is_under_way.then(|| company.chair_of(table.session().game().seat_to_move())),
        company,
        has_begun: table.has_begun(),
        is_over: table.is_over(),
        customs: table.customs,
        is_clock_running: table.reading().is_some_and(|reading| reading.is_running()),
    }
}

fn of_minutes<G: Game>(
    minutes: &Minutes,
    customs: Customs,
    mut keepers: [Keeper; 2],
    onlooker: Wake,
) -> Result<SharedRoom<G>, Refusal> {
    let own = Session::<G>::from_record(&minutes.record)?;
    let rival = minutes.rival.as_ref().map_or_else(|| Ok(own.clone()), Session::from_record)?;
    let seat = own.details().seat.unwrap_or(Seat::First);
    let mut boards = [Saved::seated(own, seat), Saved::seated(rival, seat.other())];
    // Each player's copy goes on in the row that it had, unless they have deleted it.
    for ((board, keeper), id) in boards.iter_mut().zip(&mut keepers).zip(minutes.copies) {
        if let (Keeper::Own(store), Some(id)) = (keeper, id)
            && let Some(entry) =
                store.listed(id).and_then(|listed| listed.entry().cloned()).filter(|it| it.kind == G::KIND)
            && let Some(mut copy) = Saved::<G>::load_for_table(store, &entry)
            && copy.session.setup() == board.session.setup()
        {
            copy.session = board.session.clone();
            *board = copy;
        }
    }
    Ok(SharedRoom::new(Table::in_club(boards, customs, minutes.is_accepted, Instant::now()), keepers, Some(onlooker)))
}

fn open<G: Game>(wishes: &Wishes, mut keepers: [Keeper; 2], onlooker: Option<Wake>) -> Result<SharedRoom<G>, Refusal> {
    let table = match (!wishes.new).then(|| adjourned(wishes, &mut keepers)).flatten() {
        Some(boards) => Table::resumed(boards),
        None => {
            let setup = Setup::new(G::KIND, &wishes.options, &wishes.defaults, wishes.seed.unwrap_or_else(fresh_seed))?;
            let is_second = setup.options.get(&OptionName::Side) == Some(&OptionValue::word(Stone::O));
            Table::for_two(setup, if is_second { Seat::Second } else { Seat::First })?
        }
    };
    Ok(SharedRoom::new(table, keepers, onlooker))
}

fn adjourned<G: Game>(wishes: &Wishes, [owner, visitor]: &mut [Keeper; 2]) -> Option<[Saved<G>; 2]> {
    let stored = |keeper: &mut Keeper| {
        let Keeper::Own(store) = keeper else { return None };
        let entry = store.find(G::KIND, Which::AtTable)?;
        Saved::<G>::load_for_table(store, &entry)
    };
    let own = stored(owner).filter(|own| own.session.setup().fits(&wishes.options, wishes.seed))?;
    let other_seat = own.session.details().seat?.other();
    let other = match own.session.terms().goal {
        // A kill can fall between the first saves of the two boards.
        Some(_) => stored(visitor)
            .filter(|other| other.session.setup() == own.session.setup())
            .or_else(|| Some(Saved::seated(Session::new(own.session.setup().clone()).ok()?, other_seat)))?,
        None => Saved::seated(own.session.clone(), other_seat),
    };
    Some([own, other])
}
