//! New code, written as she writes hers, and edits that leave her layout and comments as they are.

use super::names::Function;
use super::parts::{self, binary, call, pairs, siblings};
use super::source::Code;
use queens_run::{Edit, Node, ProgramLanguage};

impl<'t> Code<'t> {
    /// With the spaces that she puts round most of her sums.
    pub fn sum(&self, left: &str, sign: &str, right: &str) -> String {
        let sums = self.nodes.iter().flat_map(|node| pairs(*node)).filter(|pair| pair.has("+ -"));
        let (tight, spaced): (Vec<_>, Vec<_>) =
            sums.partition(|pair| pair.left.end() == pair.sign.start());
        [left, sign, right].join(if tight.len() > spaced.len() { "" } else { " " })
    }

    /// With brackets, unless it is a single thing.
    pub fn operand(&self, node: Node) -> String {
        if pairs(node).is_empty() { node.text().into() } else { format!("({})", node.text()) }
    }

    /// A sum, with brackets if it needs them in the place of that node.
    pub fn fitted(&self, place: Node, sum: String) -> String {
        let binds = |parent: Node| {
            parts::unary(parent).is_some()
                || binary(parent).is_some_and(|pair| {
                    pair.has("* / // % div mod & | ^ << >>")
                        || (pair.has("-") && pair.right == place)
                })
        };
        if place.parent().is_some_and(binds) { format!("({sum})") } else { sum }
    }

    pub fn truth(&self, is_true: bool) -> &'static str {
        let has_words = self.language != ProgramLanguage::C
            || self.nodes.iter().any(|node| parts::truth(*node).is_some());
        let words = if self.is_python() {
            ["False", "True"]
        } else if has_words {
            ["false", "true"]
        } else {
            ["0", "1"]
        };
        words[usize::from(is_true)]
    }

    pub fn set(&self, target: &str, value: &str) -> String {
        format!("{target} {} {value}", if self.is_pascal() { ":=" } else { "=" })
    }

    pub fn add(&self, target: &str, sign: &str, amount: &str) -> String {
        match self.language {
            ProgramLanguage::Pascal => format!("{target} := {}", self.sum(target, sign, amount)),
            ProgramLanguage::Python => format!("{target} {sign}= {amount}"),
            _ if amount == "1" => format!("{target}{sign}{sign}"),
            _ => format!("{target} {sign}= {amount}"),
        }
    }

    /// How she would name that function of hers in a call.
    pub fn callee(&self, function: &Function, at: Node) -> String {
        let class = function
            .node
            .ancestors()
            .nth(1)
            .filter(|outer| outer.is("class_definition class_declaration"));
        let earlier = self
            .nodes
            .iter()
            .filter_map(|node| call(*node))
            .find(|call| call.name.text() == function.name);
        match (
            class.filter(|class| parts::holds(*class, at)),
            self.language,
            earlier.and_then(|call| call.object),
        ) {
            (Some(_), ProgramLanguage::Python, _) => format!("self.{}", function.name),
            (Some(_), ProgramLanguage::JavaScript, _) => format!("this.{}", function.name),
            (None, _, Some(object)) => format!("{}.{}", object.text(), function.name),
            _ => function.name.into(),
        }
    }

    /// With the semicolon that her statements have.
    pub fn statement(&self, text: &str) -> String {
        let has_none = self.is_python()
            || (self.language == ProgramLanguage::JavaScript
                && !self.statements.iter().any(|own| own.text().ends_with(';')));
        if has_none { text.into() } else { format!("{text};") }
    }

    /// The spaces at the start of the line that has that place.
    pub fn margin(&self, at: usize) -> &'t str {
        let line = &self.source[self.source[..at].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// One level of her indentation.
    pub fn indent(&self) -> &'t str {
        let margins = self.statements.iter().map(|statement| self.margin(statement.start()));
        margins
            .filter(|margin| !margin.is_empty())
            .min_by_key(|margin| margin.len())
            .unwrap_or("    ")
    }

    pub fn begins_line(&self, node: Node) -> bool {
        let before = self.source[..node.start()].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    /// A statement's text with its comment, and with no margin of its own on its later lines.
    pub fn lifted(&self, statement: Node) -> String {
        self.source[statement.extent()]
            .replace(&format!("\n{}", self.margin(statement.start())), "\n")
    }

    /// The same, below the blank line and the comments that part it from the statement before.
    pub fn lifted_with_lead(&self, before: Node, statement: Node) -> String {
        let gap = Vec::from_iter(
            self.source[before.extent().end.min(statement.start())..statement.start()]
                .split('\n')
                .map(str::trim),
        );
        let lead = gap
            .iter()
            .enumerate()
            .filter(|(place, line)| !line.is_empty() || (1..gap.len() - 1).contains(place));
        String::from_iter(lead.map(|(_, line)| format!("{line}\n"))) + &self.lifted(statement)
    }

    /// Puts whole statements in the place of that one. They are as [`Self::lifted`] gives them.
    pub fn replace(&self, statement: Node, texts: &[String]) -> Edit {
        let (range, margin) = (statement.extent(), self.margin(statement.start()));
        let is_alone = !statement.parent().is_some_and(Node::is_list) && !statement.is(";");
        let has_line = self.begins_line(statement);
        let ended = |(place, text): (usize, &String)| {
            let lacks_semicolon = self.is_pascal()
                && place + 1 < texts.len()
                && !text.lines().next_back().unwrap_or_default().contains(';')
                || self.is_pascal() && text.ends_with("end");
            if lacks_semicolon { format!("{text};") } else { text.clone() }
        };
        let between =
            if has_line || texts.iter().any(|text| text.contains("//") || text.contains('#')) {
                "\n"
            } else if self.is_python() {
                "; "
            } else {
                " "
            };
        let text = Vec::from_iter(texts.iter().enumerate().map(ended)).join(between);
        let end = if self.is_pascal() && self.source[range.clone()].trim_end().ends_with(';') {
            ";"
        } else {
            ""
        };
        let text = match (is_alone && texts.len() != 1, self.is_pascal()) {
            (true, true) => format!("begin{between}{text}{between}end{end}"),
            (true, false) => format!("{{{between}{text}{between}}}"),
            (false, _) => text,
        };
        let lines = text.split('\n').enumerate().map(|(place, line)| {
            if place == 0 || line.is_empty() { line.into() } else { format!("{margin}{line}") }
        });
        Edit { range, text: Vec::from_iter(lines).join("\n") }
    }

    /// An empty statement gives way to them.
    pub fn after(&self, statement: Node, texts: &[String]) -> Edit {
        let own = (!parts::is_empty(statement)).then(|| self.lifted(statement));
        self.replace(statement, &Vec::from_iter(own.into_iter().chain(texts.iter().cloned())))
    }

    pub fn before(&self, statement: Node, text: String) -> Edit {
        self.replace(statement, &[text, self.lifted(statement)])
    }

    /// `None` if it is all that its block has. A comment beside it stays.
    pub fn remove(&self, statement: Node) -> Option<Edit> {
        let whole = &self.source[statement.extent()];
        let rest = whole[statement.range().len()..].trim_start_matches([';', ' ']);
        (siblings(statement).0.len() > 1)
            .then(|| Edit { range: statement.extent(), text: rest.into() })
    }
}
