//! The networks that are built in. Each is unpacked when its shape is first played.

use std::sync::LazyLock;

use super::{layout::Layout, lens::Lens, network::Network, outlook::Outlooks, tuples::Strips, weights::Weights};

pub struct Shipped<L> {
    pub network: Network<L>,
    pub outlooks: Outlooks,
    pub tuning: Tuning,
}

/// How the search treats a network.
pub struct Tuning {
    /// See [`super::model::Insight::Learnt`].
    pub nodes: f32,
    /// See [`super::model::Model::slack`].
    pub slack: f32,
    /// See [`super::outlook::Outlook::chance`].
    pub mending: f64,
}

macro_rules! shipped {
    ($lens:expr, $weights:literal, $outlooks:literal, $tuning:expr) => {
        LazyLock::new(|| {
            let weights = include_bytes!(concat!("../../assets/2048/", $weights));
            Shipped::new($lens, weights, include_str!(concat!("../../assets/2048/", $outlooks)), $tuning)
        })
    };
}

pub static THREE_BY_THREE: LazyLock<Shipped<Layout<3, 3>>> =
    shipped!(Layout, "3x3.weights", "3x3.outlooks", Tuning { nodes: 400.0, slack: 8.0, mending: 0.0 });
pub static THREE_BY_FOUR: LazyLock<Shipped<Layout<3, 4>>> =
    shipped!(Layout, "3x4.weights", "3x4.outlooks", Tuning { nodes: 200.0, slack: 2.0, mending: 0.5 });
pub static FOUR_BY_FOUR: LazyLock<Shipped<Strips>> =
    shipped!(Strips::default(), "4x4.weights", "4x4.outlooks", Tuning { nodes: 1900.0, slack: 2.0, mending: 1.0 });
/// For untidy boards on the way to 2048.
pub static UNTIDY_FOUR_BY_FOUR: LazyLock<Shipped<Strips>> = shipped!(
    Strips::default(),
    "4x4-untidy.weights",
    "4x4.outlooks",
    Tuning { nodes: 500.0, slack: 2.0, mending: 1.0 }
);
/// For the last stretch before 32768.
pub static LATE_FOUR_BY_FOUR: LazyLock<Shipped<Strips>> = LazyLock::new(|| {
    let changes = unpacked(&Strips::default(), include_bytes!("../../assets/2048/4x4-late.weights"));
    let (network, outlooks) = (FOUR_BY_FOUR.network.plus(changes), FOUR_BY_FOUR.outlooks.clone());
    Shipped { network, outlooks, tuning: Tuning { nodes: 4500.0, slack: 2.0, mending: 0.0 } }
});
pub static FIVE_BY_FIVE: LazyLock<Shipped<Layout<5, 5>>> =
    shipped!(Layout, "5x5.weights", "5x5.outlooks", Tuning { nodes: 60.0, slack: 1.0, mending: 1.0 });

impl<L: Lens> Shipped<L> {
    fn new(lens: L, packed: &[u8], outlooks: &str, tuning: Tuning) -> Self {
        let network = Network::new(lens, unpacked(&lens, packed));
        Self { network, outlooks: outlooks.parse().expect("the embedded outlooks are numbers"), tuning }
    }
}

fn unpacked(lens: &impl Lens, packed: &[u8]) -> Weights {
    Weights::unpack(lens, packed).expect("the embedded weights are whole")
}
