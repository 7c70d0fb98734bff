//! `gridcade replay`.

use app::{Opening, Step, activities::replay::replay};

use super::{
    Done, Failure, Shell,
    input::Source,
    printed::Printed,
    show::{self, Form},
};

pub fn run<G: Printed>(source: &Source, shell: &mut Shell) -> Done {
    if !shell.is_attended() {
        return show::print_steps(&source.game::<G>(shell.text)?, Form::Picture, shell);
    }
    match replay(source.viewing::<G>(shell.text)?, shell) {
        Step::Open(replay) => shell.show(Opening::Alone(replay)),
        _ => Err(Failure::Told),
    }
}
