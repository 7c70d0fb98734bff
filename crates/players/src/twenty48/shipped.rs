//! The networks that are built in. Each is unpacked when its shape is first played.

use std::sync::LazyLock;

use super::{
    book::Book, layout::Layout, lens::Lens, network::Network, outlook::Outlooks, tuples::Strips, weights::Weights,
};

pub struct Shipped<L> {
    pub network: Network<L>,
    pub outlooks: Outlooks,
    pub tuning: Tuning,
    pub book: Option<&'static LazyLock<Book>>,
}

/// How the search treats a network.
pub struct Tuning {
    /// See [`super::model::Insight::Learnt`].
    pub nodes: f32,
    /// How many times those nodes grow with each tile of 512 or more.
    pub crowding: f32,
    /// See [`super::model::Model::slack`].
    pub slack: f32,
    /// See [`super::outlook::Outlook::chance`].
    pub mending: f64,
}

macro_rules! shipped {
    ($size:literal, $tuning:expr) => {
        LazyLock::new(|| {
            let weights = include_bytes!(concat!("../../assets/2048/", $size, ".weights"));
            Shipped::new(Layout, weights, include_str!(concat!("../../assets/2048/", $size, ".outlooks")), $tuning)
        })
    };
}

const USUAL: Tuning = Tuning { nodes: 500.0, crowding: 1.0, slack: 2.0, mending: 1.0 };

pub static THREE_BY_THREE: LazyLock<Shipped<Layout<3, 3>>> =
    shipped!("3x3", Tuning { nodes: 400.0, slack: 8.0, mending: 0.0, ..USUAL });
pub static THREE_BY_FOUR: LazyLock<Shipped<Layout<3, 4>>> =
    shipped!("3x4", Tuning { nodes: 200.0, mending: 0.5, ..USUAL });
pub static FIVE_BY_FIVE: LazyLock<Shipped<Layout<5, 5>>> = shipped!("5x5", Tuning { nodes: 60.0, slack: 1.0, ..USUAL });

/// For untidy boards on the way to 2048.
pub static UNTIDY_FOUR_BY_FOUR: LazyLock<Shipped<Strips>> =
    LazyLock::new(|| four_by_four(Strips::default(), weights::UNTIDY, USUAL));
/// For large tiles along an edge, as people keep them, and for the first part of every game.
pub static ROW_FOUR_BY_FOUR: LazyLock<Shipped<Strips>> = LazyLock::new(|| for_a_row(weights::ROW));
/// For a whole row of tiles from 1024 up, which the row's own games seldom reach.
pub static LATE_FOUR_BY_FOUR: LazyLock<Shipped<Strips>> = LazyLock::new(|| for_a_row(weights::LATE));
/// For large tiles in a block in the corner.
pub static BLOCK_FOUR_BY_FOUR: LazyLock<Shipped<Strips>> = LazyLock::new(|| Shipped {
    book: Some(&BOOK),
    ..four_by_four(Strips::for_block(), weights::BLOCK, Tuning { nodes: 70.0, crowding: 1.8, ..USUAL })
});
static BOOK: LazyLock<Book> = LazyLock::new(|| Book::unpack(weights::BOOK).expect("the embedded book is whole"));

/// The outlooks come from games in a block, whose network values a crowded board far lower than these do.
fn for_a_row(packed: &[u8]) -> Shipped<Strips> {
    /// What a sound row is worth in the last stretches before 32768, which are its hardest.
    const SOUND_ROW: f64 = 1090.0;
    let mut shipped = four_by_four(Strips::default(), packed, Tuning { nodes: 600.0, crowding: 1.4, ..USUAL });
    shipped.outlooks.0.values_mut().for_each(|outlook| outlook.value = outlook.value.max(SOUND_ROW));
    shipped
}

fn four_by_four(lens: Strips, packed: &[u8], tuning: Tuning) -> Shipped<Strips> {
    Shipped::new(lens, packed, weights::OUTLOOKS, tuning)
}

impl<L: Lens> Shipped<L> {
    fn new(lens: L, packed: &[u8], outlooks: &str, tuning: Tuning) -> Self {
        let network = Network::new(lens, Weights::unpack(&lens, packed).expect("the embedded weights are whole"));
        Self { network, outlooks: outlooks.parse().expect("the embedded outlooks are numbers"), tuning, book: None }
    }
}
