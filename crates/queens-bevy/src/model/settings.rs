//! The user's choices. The board's size is not among them: it is that of each mode's position.

use bevy::prelude::*;
use queens_core::{Algorithm, Size};
use queens_present::art::Styles;
use queens_present::view::{Method, Panel, SPEEDS, Switch, ViewSpec, ZOOMS};
use queens_present::{CodeLanguage, CodeStyle, Fill, Form, Language, Named, Words};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub method: Method,
    pub speed: f32,
    pub language: Language,
    pub pieces: String,
    pub board: String,
    pub code_language: CodeLanguage,
    /// These four are not remembered.
    pub form: Form,
    pub counts_from_zero: bool,
    /// The panel that is shown when only one is. With none, that is the first.
    pub front: Option<Panel>,
    pub is_enlarged: bool,
    pub zoom: u32,
    /// A bit for each [`Switch`].
    switches: u32,
}

/// A menu names its choice, and a key asks for the next with `None`.
#[derive(Clone)]
pub enum SettingsCommand {
    Toggle(Switch),
    Turn(Switch, bool),
    SetSpeed(f32),
    ScaleSpeed(f32),
    /// By that many percent; 0 restores the normal size.
    Zoom(i32),
    Method(Option<Method>),
    Language(Option<Language>),
    CodeLanguage(Option<CodeLanguage>),
    /// The other of the two that every strategy is written in.
    PythonOrPseudocode,
    Form(Option<Form>),
    ToggleFromZero,
    FromZero(bool),
    /// Brings that panel to the front, enlarged or not.
    Front(Panel, bool),
    Pieces(Option<String>),
    Board(Option<String>),
}

impl Settings {
    pub fn new(language: Language) -> Self {
        Self {
            method: Method::Recursive,
            speed: 3.0,
            language,
            pieces: "classic".into(),
            board: "wood".into(),
            code_language: CodeLanguage::default(),
            form: Form::default(),
            counts_from_zero: false,
            front: None,
            is_enlarged: false,
            zoom: 100,
            switches: Switch::Animate.bit() | Switch::Solutions.bit(),
        }
    }

    /// All that the settings file holds.
    pub fn view(&self, size: Size) -> ViewSpec {
        ViewSpec {
            size: Some(size),
            method: Some(self.method),
            switches: Switch::ALL.iter().map(|it| (*it, self.is_on(*it))).collect(),
            code_language: Some(self.code_language),
            language: Some(self.language),
            speed: Some(self.speed),
            zoom: Some(self.zoom),
            pieces: Some(self.pieces.clone()),
            board: Some(self.board.clone()),
            ..ViewSpec::default()
        }
    }

    pub fn apply(&mut self, view: &ViewSpec) {
        view.switches.iter().for_each(|(switch, is_on)| self.turn(*switch, *is_on));
        self.method = view.method.unwrap_or(self.method);
        self.code_language = view.code_language.unwrap_or(self.code_language);
        self.form = view.form;
        self.counts_from_zero = view.counts_from_zero;
        (self.front, self.is_enlarged) = (view.front, view.is_enlarged);
        self.language = view.language.unwrap_or(self.language);
        self.speed = view.speed.unwrap_or(self.speed);
        self.zoom = view.zoom.unwrap_or(self.zoom);
        self.pieces = view.pieces.as_ref().unwrap_or(&self.pieces).clone();
        self.board = view.board.as_ref().unwrap_or(&self.board).clone();
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches & switch.bit() != 0
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        self.switches = self.switches & !switch.bit() | if on { switch.bit() } else { 0 };
    }

    pub fn fill(&self) -> Fill {
        if self.is_on(Switch::ByRows) { Fill::Rows } else { Fill::Columns }
    }

    /// In the usual form, which is the only one that most listings have.
    pub fn code_style(&self) -> CodeStyle {
        CodeStyle { counts_from_zero: self.counts_from_zero, ..self.code_language.into() }
    }

    pub fn words(&self) -> Words {
        Words::new(self.language, self.fill()).in_window().counting_from_zero(self.counts_from_zero)
    }

    /// Choosing both algorithms means wanting to see them, unless a panel shows them already.
    pub fn choose_method(&mut self, method: Method) {
        self.method = method;
        if method == Method::Both && !self.is_on(Switch::Code) && !self.is_on(Switch::Stack) {
            self.turn(Switch::Code, true);
            self.turn(Switch::Stack, true);
        }
    }

    /// Turns to the algorithm that has the chosen form, unless it is shown already.
    pub fn show_form(&mut self) {
        self.method =
            match self.form.algorithm().filter(|it| !self.method.algorithms().contains(it)) {
                Some(Algorithm::Recursive) => Method::Recursive,
                Some(Algorithm::Iterative) => Method::Iterative,
                None => self.method,
            };
    }

    /// Takes from `other` what each mode keeps for itself: what is open beside the board.
    pub fn arrange_as(&mut self, other: &Self) {
        (self.method, self.code_language, self.form) =
            (other.method, other.code_language, other.form);
        (self.counts_from_zero, self.front, self.is_enlarged) =
            (other.counts_from_zero, other.front, other.is_enlarged);
        let arranged = [&Switch::BESIDE_THE_BOARD[..], &[Switch::ByRows]].concat();
        arranged.into_iter().for_each(|switch| self.turn(switch, other.is_on(switch)));
    }

    /// Leaves the board alone on the screen.
    pub fn close_panels(&mut self) {
        (self.method, self.form, self.front, self.is_enlarged) =
            (Method::Recursive, Form::default(), None, false);
        Switch::BESIDE_THE_BOARD.into_iter().for_each(|switch| self.turn(switch, false));
    }

    /// A panel that has just been opened comes to the front.
    fn open(&mut self, switch: Switch, is_on: bool) {
        let panel = Panel::ALL.iter().copied().find(|panel| panel.switch() == switch);
        if panel.is_some() && (is_on != self.is_on(switch) || self.front != panel) {
            (self.front, self.is_enlarged) = (panel.filter(|_| is_on), false);
        }
        self.turn(switch, is_on);
    }

    pub fn handle(&mut self, command: SettingsCommand, styles: &Styles) {
        use SettingsCommand as Set;
        match command {
            Set::Toggle(switch) => {
                self.open(switch, !self.is_on(switch));
                if switch == Switch::Symmetry && self.is_on(switch) {
                    self.open(Switch::Solutions, true);
                }
            }
            Set::Turn(switch, is_on) => self.open(switch, is_on),
            Set::Front(panel, is_enlarged) => {
                (self.front, self.is_enlarged) = (Some(panel), is_enlarged)
            }
            Set::SetSpeed(speed) => self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end()),
            Set::ScaleSpeed(by) => self.handle(Set::SetSpeed(self.speed * by), styles),
            Set::Zoom(0) => self.zoom = 100,
            Set::Zoom(by) => {
                self.zoom = self.zoom.saturating_add_signed(by).clamp(*ZOOMS.start(), *ZOOMS.end())
            }
            Set::Method(choice) => self.choose_method(choice.unwrap_or(self.method.next())),
            Set::Language(choice) => self.language = choice.unwrap_or(self.language.next()),
            Set::CodeLanguage(choice) => {
                self.code_language = choice.unwrap_or(self.code_language.next())
            }
            Set::PythonOrPseudocode if self.code_language == CodeLanguage::Python => {
                self.code_language = CodeLanguage::Pseudocode
            }
            Set::PythonOrPseudocode => self.code_language = CodeLanguage::Python,
            Set::Form(choice) => {
                self.form = choice.unwrap_or(self.form.next());
                // Choosing a form means wanting to see it.
                self.open(Switch::Code, true);
                self.show_form();
            }
            Set::ToggleFromZero => self.counts_from_zero ^= true,
            Set::FromZero(is_so) => self.counts_from_zero = is_so,
            Set::Pieces(choice) => {
                let names = styles.piece_sets().iter().map(|set| &set.name);
                self.pieces = choice.unwrap_or(after(&styles.piece_set(&self.pieces).name, names));
            }
            Set::Board(choice) => {
                let names = styles.boards().iter().map(|board| &board.name);
                self.board = choice.unwrap_or(after(&styles.board(&self.board).name, names));
            }
        }
    }
}

fn after<'a>(current: &String, names: impl Iterator<Item = &'a String> + Clone) -> String {
    let mut from_here = names.clone().chain(names).skip_while(|name| *name != current);
    from_here.nth(1).unwrap_or(current).clone()
}
