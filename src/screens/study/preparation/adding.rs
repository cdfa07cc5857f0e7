//! Lines on their way into a repertoire: which, with what colour, and what came of it.

use crate::engine::Color;
use crate::notation::MoveTree;
use crate::records::preparation::{Added, MOST_MOVES, Refusal};
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::Shell;
use crate::screens::study::state::StudyState;
use crate::session::Preferences;
use crate::session::coach::{CoachCommand, CoachEvent};

/// Offers the moves up to the one on the board and, if there are more, the whole study.
pub fn question(state: &StudyState, preferences: Preferences) -> Question<CoachCommand> {
    let (study, language, mut line) = (&state.study, preferences.language, MoveTree::default());
    line.grow(study.path());
    let has_more = study.tree().lines().iter().any(|it| !study.path().starts_with(&it.path));
    let offers = [
        (!study.path().is_empty()).then_some(("repertoire.line-as", &line)),
        has_more.then_some(("repertoire.all-as", study.tree())),
    ];
    let text = if has_more { "repertoire.which-lines" } else { "repertoire.which-color" };
    let mut question = Question::new(language.text("repertoire.title"), language.text(text));
    for (key, tree) in offers.into_iter().flatten() {
        for color in Color::ALL {
            let label = language.format(key, &[("color", &preferences.color_name(color))]);
            question = question.answer(
                label,
                CoachCommand::Prepare(state.player, color, vec![(study.start(), tree.clone())]),
            );
        }
        question = question.next_row();
    }
    question.way_out(language.text("workbench.cancel"))
}

pub fn report<C: 'static>(event: CoachEvent, shell: &mut Shell<C>) {
    let language = shell.language;
    match event {
        CoachEvent::NotPrepared(Refusal::OtherStart) => {
            shell.tell(language.text("repertoire.other-start"))
        }
        CoachEvent::NotPrepared(Refusal::TooMany) => {
            shell.tell(language.format("repertoire.too-many", &[("count", &MOST_MOVES)]))
        }
        CoachEvent::Prepared(Added { new, replaced, left_out }) => {
            let say = |key, count: usize| language.format(key, &[("count", &count)]);
            let mut lines = vec![say("repertoire.added", new)];
            lines.extend((replaced > 0).then(|| say("repertoire.replaced", replaced)));
            lines.extend((left_out > 0).then(|| say("repertoire.left-out", left_out)));
            if lines.len() > 1 {
                shell.tell(lines.join("\n"))
            } else {
                shell.mention(lines.concat())
            }
        }
        _ => {}
    }
}
