//! The verdict, and the buttons that open, run and step through her program.

use super::commands;
use super::state::MyProgram;
use super::task::Task;
use crate::model::{Control, Draft, Work, program_label};
use crate::modes::class::CLASS;
use crate::ui::{
    BODY, Face, Icon, ROUNDING, SMALL, Text, View, bold, paragraphs, row, sans, width,
};
use bevy_egui::egui::{Align, Color32, Rect, Ui, vec2};
use queens_judge::assignment::Audience;
use queens_judge::explain::{Help, Topic, Verdict};
use queens_present::Named;
use std::sync::LazyLock;

pub const HEIGHT: f32 = 170.0;
const BACK_TO_CLASS: Control = Control { id: "class-back", ..CLASS };

const BY_MOVE: Control = Control { id: "by-move", ..commands::STRIDE };

/// The message on what a program can reach here.
static RIGHTS: LazyLock<&str> = LazyLock::new(|| {
    #[cfg(target_family = "wasm")]
    return "program-in-page";
    #[cfg(not(target_family = "wasm"))]
    queens_judge::explain::check_confinement().map_or("program-rights", |()| "program-confined")
});

/// The heading and its colour, the message, and a note in small print.
fn wording(view: &View, mode: &MyProgram) -> (String, Color32, String, String) {
    let (words, theme) = (view.words, view.theme);
    let rights = || words.get(*RIGHTS);
    let colour_of = |verdict| match verdict {
        Verdict::Right => theme.success,
        Verdict::Unknown => theme.accent,
        Verdict::Wrong | Verdict::Crashed | Verdict::Stopped => theme.danger,
    };
    let plain = |heading, colour, message| (words.get(heading), colour, message, String::new());
    match (&mode.job, &mode.failure, &mode.playing) {
        (Some(job), ..) if matches!(job.work, Work::Open(..)) => {
            plain("program-reading", theme.accent, String::new())
        }
        (Some(_), ..) if mode.task.is_some() || mode.topic != Topic::QUEENS => {
            plain("program-running", theme.accent, String::new())
        }
        (Some(_), ..) => plain("program-running", theme.accent, words.get("program-running-how")),
        _ if mode.on_disk.is_some() => {
            plain("program-changed", theme.accent, words.get("program-changed-how"))
        }
        (_, Some(why), _) => plain("program-failed", theme.danger, why.text(words)),
        _ if let Some(Task { results: Some(results), audience, .. }) = &mode.task => {
            let explained = mode.playing.as_ref().map(|playing| playing.explained());
            let heading =
                results.score().map_or(words.get("class-look"), |_| results.score_text(words));
            let is_unconfined = explained.is_some_and(|explained| explained.unconfined.is_some());
            let note = if is_unconfined { words.get("program-rights") } else { String::new() };
            // What she may not see has been left out already.
            let reasons = explained.map_or(Vec::new(), |own| results.seen(&own.explanation, words));
            let message = [vec![results.summary(*audience, words)], reasons]
                .concat()
                .join(&words.get("between-sentences"));
            (heading, colour_of(results.verdict()), message, note)
        }
        (_, _, None) => plain("program-ready", theme.text, rights()),
        (_, _, Some(playing)) => {
            let (explained, explanation) = (playing.explained(), &playing.explained().explanation);
            let colour = colour_of(explanation.verdict);
            let note = match (mode.is_example, mode.has_run) {
                (true, _) if !mode.is_editing => words.get(if cfg!(target_family = "wasm") {
                    "program-example-in-page"
                } else {
                    "program-example"
                }),
                (_, false) => rights(),
                _ if explained.unconfined.is_some() => words.get("program-rights"),
                _ => explained.notes(words),
            };
            let (heading, message) = (
                words.get(&format!("verdict-{}", explanation.verdict.name())),
                explanation.seen(words).join(&words.get("between-sentences")),
            );
            let Some(n) = mode.options.size.filter(|_| is_of_one_size(mode)) else {
                return (heading, colour, message, note);
            };
            let others = match &mode.failed_at {
                Some((size, source)) => {
                    let id = if *source == mode.program.source {
                        "still-fails"
                    } else {
                        "failed-before"
                    };
                    words.with(id, [("n", size.get().into())])
                }
                None => words.get("other-sizes-untried"),
            };
            let heading = words.with("verdict-right-at", [("n", n.into())]);
            (heading, theme.accent, others + &words.get("between-sentences") + &message, note)
        }
    }
}

/// The help that she has asked for, which takes the message's place.
fn help(view: &View, mode: &MyProgram) -> Option<String> {
    let (words, helping) = (view.words, &mode.helping);
    let explanation = &mode
        .playing
        .as_ref()
        .filter(|_| helping.asked > Help::Step && mode.on_disk.is_none())?
        .explained()
        .explanation;
    let none = if explanation.diagnosis.line.is_some() { "fix-none-with-line" } else { "fix-none" };
    let sentences = match mode.shown_fix() {
        Some(fix) => {
            [fix.reasons(words), vec![fix.proof(mode.task.is_some()).text(words)]].concat()
        }
        None if helping.search.is_some() => vec![words.get("help-searching")],
        None if explanation.diagnosis.changes.is_empty() && helping.has_searched => {
            [explanation.questions(words), vec![words.get(none)]].concat()
        }
        None => explanation.questions(words),
    };
    (!sentences.is_empty()).then(|| sentences.join(&words.get("between-sentences")))
}

/// Whether it is right at the size that she has chosen, which says nothing of the others.
fn is_of_one_size(mode: &MyProgram) -> bool {
    let explained = mode.playing.as_ref().map(|it| it.explained());
    mode.options.size.is_some()
        && mode.topic == Topic::QUEENS
        && explained.is_some_and(|it| it.is_sized() && it.explanation.verdict == Verdict::Right)
}

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, mode: &MyProgram) {
    ui.painter().rect_filled(rect, ROUNDING, view.theme.surface);
    let inside = rect.shrink2(vec2(10.0, 4.0));
    let (top, body) = inside.split_top_bottom_at_y(inside.top() + view.room.touchable(36.0));
    let (heading, colour, message, note) = wording(view, mode);
    let message = help(view, mode).unwrap_or(message);
    let line = &mut row(ui, top.with_max_x(rect.right() - 4.0), Align::Max);
    buttons(line, view, mode, width(ui.painter(), &heading, &bold(19.0)).min(150.0));
    let painter = ui.painter();
    Text::new(&heading, bold(19.0), colour)
        .left(painter, top.with_max_x(line.min_rect().left() - 8.0));
    view.announce(ui, "verdict", body, &format!("{heading} {message} {note}"));

    // Folded, it has its first line alone.
    if body.height() < 14.0 {
        return;
    }
    let note =
        Text::new(note, sans(SMALL), view.theme.muted).with_code().wrapped(painter, body.width());
    let has_note = !note.is_empty() && body.height() > 3.0 * note.size().y;
    let foot = body.bottom() - if has_note { note.size().y } else { 0.0 };
    if has_note {
        painter.galley(body.with_min_y(foot).min, note, view.theme.muted);
    }
    let message = Text::new(message, sans(BODY + 2.0), view.theme.text).with_code();
    paragraphs(ui, "verdict", body.with_max_y(foot).shrink2(vec2(0.0, 2.0)), [message]);
}

/// From the right, as many as fit beside the heading. The rest go into the menu.
fn buttons(ui: &mut Ui, view: &mut View, mode: &MyProgram, heading: f32) {
    let has_mistake = mode.playing.as_ref().is_some_and(|it| it.wrong_step().is_some());
    let is_partial = is_of_one_size(mode) && mode.job.is_none();
    let should_run = mode.playing.is_none() || mode.is_editing || mode.on_disk.is_some();
    let run = Control {
        id: if mode.job.is_some() { "stop-program" } else { "run-program" },
        ..commands::RUN
    };
    let face = |is_main: bool| if is_main { Face::Main } else { Face::Raised };
    let mut wanted = vec![(&run, face(should_run))];
    let next = mode.next_help();
    let hint = Control {
        id: if next == Some(Help::Fix) { "hint-fix" } else { "hint-line" },
        ..commands::HINT
    };
    let is_at_mistake = mode
        .playing
        .as_ref()
        .is_some_and(|it| it.wrong_step().is_none_or(|step| step == it.0.step()))
        || mode.helping.asked > Help::Step;
    // The next step of help is the main button.
    let steps = [
        (mode.shown_fix().is_some(), &commands::TAKE),
        (has_mistake && !is_at_mistake, &commands::GO_TO_MISTAKE),
        (next.is_some(), &hint),
        (mode.can_compare(), &commands::COMPARE),
        (mode.can_undo() && !mode.is_editing, &commands::UNDO),
    ];
    for (place, (_, control)) in steps.into_iter().filter(|(is_offered, _)| *is_offered).enumerate()
    {
        let own = face(!should_run && place == 0 && control.id != commands::UNDO.id);
        wanted.insert(
            usize::from(should_run) + place,
            (
                control,
                own.or_chosen(
                    control.id == commands::COMPARE.id && mode.helping.comparison.is_some(),
                ),
            ),
        );
    }
    wanted
        .extend((has_mistake && is_at_mistake).then_some((&commands::GO_TO_MISTAKE, Face::Raised)));
    if is_partial {
        wanted.insert(usize::from(should_run), (&commands::ALL_SIZES, face(!should_run)));
    }
    if mode.task.as_ref().is_some_and(|task| task.audience == Audience::Teacher) {
        wanted.insert(0, (&BACK_TO_CLASS, Face::Raised));
    }
    wanted.extend(
        mode.task.as_ref().filter(|task| !task.is_shown).map(|_| (&commands::TASK, Face::Raised)),
    );
    wanted.extend([
        (&commands::OPEN, Face::Raised),
        (
            if mode.topic == Topic::QUEENS { &commands::STRIDE } else { &BY_MOVE },
            Face::Raised.or_chosen(mode.goes_by_board),
        ),
    ]);
    let (words, mut room) =
        (view.words, ui.available_width() - heading - view.room.touchable(36.0) - 12.0);
    let fitting = wanted.iter().take_while(|(control, _)| {
        room -= width(ui.painter(), &words.get(control.id), &sans(BODY)) + 24.0;
        room > 0.0
    });
    let (shown, folded) = wanted.split_at(fitting.count().max(1));
    view.icon_menu(ui, "program-menu", Icon::More, |view: &mut View, ui: &mut Ui| {
        let sizes = (mode.options.size.is_some() && !is_partial).then_some(&commands::ALL_SIZES);
        let setting =
            if mode.task.is_some() { &commands::LEAVE_ASSIGNMENT } else { &commands::OPTIONS };
        let always =
            [setting, &commands::SAVE, &commands::SAVE_RECORDING, &commands::BRING_BACK, &CLASS];
        let controls = folded.iter().map(|it| it.0).chain(sizes).chain(always);
        controls.for_each(|control| view.control_entry(ui, control));
        let drafts = view
            .programs
            .iter()
            .map(|it| (program_label(it, words), || Draft::Program(it.clone())));
        view.drafts(ui, Vec::from_iter(drafts));
    });
    for (control, face) in shown.iter().rev() {
        let button = view.text_button(ui, control.id, &words.get(control.id), *face);
        view.bind(button, control);
    }
}
