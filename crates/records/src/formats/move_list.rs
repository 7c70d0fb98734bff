//! A file's list of moves, as a study or a record.

use rules::{
    Game, Illegal, Kind, Named, OptionMap, OptionName, OptionValue,
    gomoku::{Gomoku, Move},
    stones::{Stone, StoneGame},
};

use super::{
    BadFile, Remark, Unexportable,
    draft::{self, Draft, board_size},
    stone_list,
};
use crate::{
    Record, Refusal, Session, Setup,
    list::{self, MoveList},
    study::{NodeId, Step, Study, Tree, notes},
};

fn parse(text: &str, remarks: &mut Vec<Remark>) -> Result<(MoveList, Option<u8>), BadFile> {
    let list = MoveList::whole(text)?;
    remarks.extend(list.odd_number.map(Remark::OddNumber));
    // PlayOK's `[GameType "61,15"]`.
    let stated = list.tag("gametype").and_then(|kind| kind.split(',').nth(1)).or(list.tag("size"));
    let size = stated.map(|size| board_size(size, size)).transpose()?;
    Ok((list, size))
}

fn setup(wished: &OptionMap, size: Option<u8>) -> Result<Setup, BadFile> {
    let mut options = wished.clone();
    options.extend(size.map(|size| (OptionName::Size, OptionValue::Number(size.into()))));
    draft::setup(&options)
}

/// Keeps the choices of the wished opening, which have no place in a tree.
pub(super) fn read_record(text: &str, wished: &OptionMap, remarks: &mut Vec<Remark>) -> Result<Record, BadFile> {
    let (list, size) = parse(text, remarks)?;
    let record = Record::of_moves(Kind::Gomoku, setup(wished, size)?, list.words().map(str::to_owned).collect());
    let session = Session::<Gomoku>::from_record(&record)?;
    let mut facts = Study { kind: Kind::Gomoku, setup: record.setup.clone(), tree: Tree::default() };
    let root = list.described(facts.tree.notes(NodeId::ROOT), list::opener_of(session.game()));
    facts.tree.set_notes(NodeId::ROOT, &root);
    let details = facts.details(NodeId::ROOT, session.outcome());
    remarks.extend(Remark::about_result(&facts, || session.outcome()));
    let has_comments = !list.comments.is_empty() || list.turns.iter().any(|turn| !turn.comments.is_empty());
    remarks.extend(has_comments.then_some(Remark::CommentsLeftOut));
    Ok(Record { details, ..record })
}

pub(super) fn read(text: &str, wished: &OptionMap, remarks: &mut Vec<Remark>) -> Result<Draft, BadFile> {
    let (list, size) = parse(text, remarks)?;
    let empty = Session::<Gomoku>::new(setup(wished, size)?)?;
    let (mut tree, mut node, mut number) = (Tree::default(), NodeId::ROOT, 0);
    tree.set_notes(node, &list.described(tree.notes(node), list.opener()));
    for turn in &list.turns {
        if turn.role == list::Role::Move {
            let stone = Stone::ALL[number % 2];
            number += 1;
            let refusal = |why| Refusal::Move { kind: Kind::Gomoku, number, text: turn.word.clone(), why };
            let point = match empty.game().parse_move(&turn.word).map_err(refusal)? {
                Move::Pass => None,
                played => Some(Gomoku::point_of(played).ok_or_else(|| refusal(Illegal::NoSuchChoice))?),
            };
            node = tree.add(node, Some(Step { stone, point }))?;
        }
        if !turn.comments.is_empty() {
            tree.set_notes(node, &tree.notes(node).with_lines(notes::COMMENT, &turn.comments));
        }
    }
    Ok(Draft::new(tree, size))
}

pub(super) fn write(study: &Study) -> Result<String, Unexportable> {
    let (session, turns) = stone_list::in_turn(study)?;
    let word = |point: Option<_>| point.map_or("--".to_owned(), |point| session.game().notation(Move::Place(point)));
    let gap = if turns.iter().any(|(point, _)| point.is_none()) { " " } else { "" };
    Ok(turns.into_iter().map(|(point, _)| word(point)).collect::<Vec<_>>().join(gap) + "\n")
}
