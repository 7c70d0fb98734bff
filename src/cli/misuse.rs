//! What is wrong with a command line. clap words this in English only.

use app::text::{Text, printable};
use clap::error::{ContextKind, Error, ErrorKind};

/// `None` where clap's own words serve.
pub fn explained(error: &Error, text: Text) -> Option<String> {
    if text == Text::ENGLISH || !error.use_stderr() {
        return None;
    }
    let part = |kind| error.get(kind).map(|part| printable(&part.to_string())).filter(|part| !part.is_empty());
    let flag = part(ContextKind::InvalidArg).unwrap_or_default();
    let (value, prior) = (part(ContextKind::InvalidValue), part(ContextKind::PriorArg));
    let cause = match (error.kind(), value, prior) {
        (ErrorKind::UnknownArgument, ..) => format!("不认识参数“{flag}”。"),
        (ErrorKind::InvalidSubcommand, ..) => format!("不认识命令“{}”。", part(ContextKind::InvalidSubcommand)?),
        (ErrorKind::MissingRequiredArgument, ..) => format!("缺少必需的参数 {flag}。"),
        (ErrorKind::ArgumentConflict, _, Some(prior)) if prior == flag => format!("{flag} 只能出现一次。"),
        (ErrorKind::ArgumentConflict, _, Some(prior)) => format!("{flag} 不能与 {prior} 同时使用。"),
        (ErrorKind::TooManyValues, Some(value), _) => format!("{flag} 后面多了“{value}”。"),
        (_, Some(value), _) => format!("“{value}”不是 {flag} 的有效值。"),
        (ErrorKind::InvalidValue, None, _) => format!("{flag} 后面缺少一个值。"),
        _ => "命令不完整或有误。".to_owned(),
    };
    let valid = part(ContextKind::ValidValue).map(|valid| format!("可用的有：{valid}。"));
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].into_iter().find_map(part);
    let similar = similar.map(|similar| format!("是不是想输入 {similar}？"));
    Some(text.sentences([Some(cause), valid, similar, Some("加上 --help 可查看用法。".to_owned())].iter().flatten()))
}
