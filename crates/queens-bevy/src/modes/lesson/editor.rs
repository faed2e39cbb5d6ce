//! The lesson's text while it is being written, with undo.

use super::commands::Edit;
use crate::model::Direction;
use queens_course::lesson::{KeyedView, LessonText};
use queens_present::Language;

const MOST_UNDONE: usize = 300;

#[derive(Clone, Default)]
pub struct Editor {
    /// Each with the place of the scene that was shown, the latest last.
    done: Vec<(LessonText, usize)>,
    undone: Vec<(LessonText, usize)>,
    pub text: LessonText,
    /// Which of its two forms is on.
    pub shows_homework: bool,
    /// Typing in one box is undone all at once.
    typing_in: Option<(usize, String)>,
}

impl Editor {
    /// Puts another text in its place, as a change that can be undone.
    pub fn replace(&mut self, text: LessonText, place: usize) {
        self.done.push((std::mem::replace(&mut self.text, text), place));
        self.done.drain(..self.done.len().saturating_sub(MOST_UNDONE));
        (self.undone, self.typing_in) = (Vec::new(), None);
    }

    /// Returns the place of the scene to show. `views` gives the scene's own, and the one on the screen.
    pub fn carry_out(
        &mut self,
        edit: Edit,
        (place, language): (usize, Language),
        views: impl FnOnce() -> [KeyedView; 2],
    ) -> usize {
        let (mut text, mut now, mut typing_in) = (self.text.clone(), place, None);
        let last = text.count().saturating_sub(1);
        match edit {
            Edit::Set(name, value) => {
                text.write(place, &name, language, &value);
                typing_in = Some((place, name));
            }
            Edit::ToggleSlide => text.set(
                place,
                "slide",
                if text.get(place, "slide").is_empty() { "true" } else { "" },
            ),
            Edit::UseView => {
                let [own, shown] = views();
                text.set_view(place, &shown, Some(&own));
            }
            Edit::Add(view) => {
                let view = view.map_or_else(|| views()[1].clone(), |it| *it);
                now = text.count().min(place + 1);
                text.insert(now);
                text.set_view(now, &view, None);
            }
            Edit::Move(direction) => {
                now = if direction == Direction::Forward {
                    last.min(place + 1)
                } else {
                    place.saturating_sub(1)
                };
                text.swap(place, now);
            }
            Edit::Delete => {
                text.remove(place);
                // A lesson has a scene at least.
                if text.count() == 0 {
                    text.insert(0);
                }
            }
            Edit::Undo | Edit::Redo => {
                let (done, undone) = (&mut self.done, &mut self.undone);
                let (from, to) =
                    if matches!(edit, Edit::Undo) { (done, undone) } else { (undone, done) };
                let Some((text, then)) = from.pop_if(|(text, _)| text.count() > 0) else {
                    return place;
                };
                to.push((std::mem::replace(&mut self.text, text), place));
                self.typing_in = None;
                return then;
            }
        }
        if typing_in.is_some() && typing_in == self.typing_in {
            self.text = text;
        } else if text != self.text {
            self.replace(text, place);
            self.typing_in = typing_in;
        }
        now
    }
}
