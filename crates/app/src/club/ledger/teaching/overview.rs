//! What a teacher sees of each pupil, and who has been told so.

use std::{collections::BTreeMap, rc::Rc};

use coach::rating::Rating;
use rules::Kind;

use super::{Homework, PackedStudy, Slip, Work};
use crate::club::{Done, Ledger, ProfileId};

#[derive(Clone, Debug)]
pub struct Pupil {
    pub id: ProfileId,
    pub name: String,
    /// What is current, the latest first.
    pub homework: Vec<(Rc<Homework>, Work)>,
    pub ratings: Vec<(Kind, Rating)>,
    /// Each kind with its count, the commonest first.
    pub mistakes: Vec<(Slip, usize)>,
}

impl Ledger {
    /// Every pupil, by name. It reads no game, so it takes no longer in a club that has played many.
    pub fn overview(&self) -> Done<Vec<Pupil>> {
        let (pupils, mut mistakes, mut work) = (self.pupils()?, self.mistakes()?, BTreeMap::<_, Vec<_>>::new());
        for homework in self.current_homework()?.into_iter().map(Rc::new) {
            for (pupil, own) in self.class_work(&homework, &pupils)? {
                work.entry(pupil.id).or_default().push((Rc::clone(&homework), own));
            }
        }
        let ratings =
            PackedStudy::GAMES.iter().map(|&kind| Ok((kind, self.ratings(kind)?))).collect::<Done<Vec<_>>>()?;
        let pupils = pupils.into_iter().map(|pupil| Pupil {
            homework: work.remove(&pupil.id).unwrap_or_default(),
            ratings: ratings.iter().filter_map(|(kind, all)| Some((*kind, *all.get(&pupil.id)?))).collect(),
            mistakes: mistakes.remove(&pupil.id).unwrap_or_default(),
            id: pupil.id,
            name: pupil.name,
        });
        Ok(pupils.collect())
    }

    pub fn has_teacher(&self) -> Done<bool> {
        Ok(self.connection.prepare_cached("SELECT 1 FROM profiles WHERE is_teacher")?.exists([])?)
    }

    /// True the first time for a member of a club with a teacher, who is then to be told what she can see.
    pub fn note_told(&self, member: ProfileId) -> Done<bool> {
        let is_told = self.connection.prepare_cached("SELECT 1 FROM told WHERE profile = ?")?.exists([member.0])?;
        Ok(!is_told && self.has_teacher()? && self.connection.execute("INSERT INTO told VALUES (?)", [member.0])? > 0)
    }
}
