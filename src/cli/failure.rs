//! The ways in which a command fails, and their exit codes.

use std::io;

use app::text::Text;
use records::Refusal;
use rules::BadOption;

pub const WRONG_USAGE: u8 = 2;

pub type Done<T = ()> = Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
#[error("failed command: {self:?}")]
pub enum Failure {
    Refused(String),
    Game(#[from] Refusal),
    Usage(String),
    Stream(#[from] io::Error),
    /// The message comes from elsewhere: from the store, or with each bad line of a batch.
    Told,
}

impl Failure {
    /// `None` where there is nothing more to say, or nobody to say it to.
    pub fn message(&self, text: Text) -> Option<String> {
        match self {
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Self::Stream(error) => Some(text.stream_failed(&text.system_error(error))),
            Self::Refused(message) | Self::Usage(message) => Some(message.clone()),
            Self::Game(refusal) => Some(text.refusal(refusal)),
            Self::Told => None,
        }
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Self::Usage(_) | Self::Game(Refusal::Option(_, BadOption::Foreign(_) | BadOption::SetByMap(_))) => {
                WRONG_USAGE
            }
            _ => 1,
        }
    }
}
