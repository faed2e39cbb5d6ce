//! What can be told of a program from its text.

use super::{c, java, javascript, pascal, python};
use crate::language::ProgramLanguage;
use crate::syntax::grammar::Grammar;
use crate::syntax::outline::Outline;
use crate::syntax::signature::{self, Signature};
use crate::syntax::tree::Tree;

fn grammar(language: ProgramLanguage) -> Option<&'static Grammar> {
    Some(match language {
        ProgramLanguage::Python => &python::grammar::GRAMMAR,
        ProgramLanguage::C => &c::grammar::C,
        ProgramLanguage::Cpp => &c::grammar::CPP,
        ProgramLanguage::Pascal => &pascal::grammar::GRAMMAR,
        ProgramLanguage::Java => &java::grammar::GRAMMAR,
        ProgramLanguage::JavaScript => &javascript::grammar::GRAMMAR,
        ProgramLanguage::Other => return None,
    })
}

/// `None` in a language that we do not know, and for text that is nothing like its language.
pub fn parse(language: ProgramLanguage, source: &str) -> Option<Tree<'_>> {
    (grammar(language)?.parse)(source)
}

/// `known` names the functions that are sure to start a program, the likeliest first.
pub fn outline(language: ProgramLanguage, source: &str, known: &[&str]) -> Outline {
    let read =
        |grammar: &Grammar| Some(Outline::new(grammar, (grammar.parse)(source)?.root(), known));
    grammar(language).and_then(read).unwrap_or(Outline { is_script: true, ..Outline::default() })
}

pub fn signatures(language: ProgramLanguage, source: &str) -> Vec<Signature> {
    let read =
        |grammar: &Grammar| Some(signature::signatures(grammar, (grammar.parse)(source)?.root()));
    grammar(language).and_then(read).unwrap_or_default()
}

/// For text that has no name. With `is_expected`, less will do: it may have a slip in the very line
/// that would show its language.
pub fn language_of(text: &str, is_expected: bool) -> Option<ProgramLanguage> {
    use ProgramLanguage::{C, Cpp, Java, JavaScript, Other, Pascal, Python};
    let has = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    let lines = || text.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
    let begins = |starts: &[&str]| {
        lines().any(|line| starts.iter().any(|start| line.to_lowercase().starts_with(start)))
    };
    let opens_block = |line: &str| {
        line.ends_with(':')
            && ["def ", "for ", "while "].iter().any(|start| line.starts_with(start))
    };
    let parses = |language| {
        grammar(language).and_then(|grammar| {
            let tree = (grammar.parse)(text)?;
            Some(!tree.root().has_error() && !grammar.functions(tree.root()).is_empty())
        }) == Some(true)
    };
    let has_code = text.contains('(') && text.contains('{');
    Some(if lines().any(opens_block) {
        Python
    } else if has(&["fn main", "func main", "fun main", "Console.Write"]) {
        Other
    } else if has(&["System.out", "import java", "public class"]) {
        Java
    } else if has(&["console.log"]) || (has_code && parses(JavaScript)) {
        JavaScript
    } else if has(&["iostream", "stdc++", "namespace", "std::", "public:", "<cstdio>"]) {
        Cpp
    } else if has_code && has(&["class "]) && parses(Java) {
        Java
    } else if has(&["#include", "main("]) {
        C
    } else if lines().any(|line| line.eq_ignore_ascii_case("end.")) {
        Pascal
    } else if !is_expected {
        return None;
    } else if has_code && has(&["public List", "public int"]) {
        Java
    } else if has_code && has(&["function", "=>"]) {
        JavaScript
    } else if begins(&["def ", "import ", "print("]) {
        Python
    } else if begins(&["program ", "procedure ", "begin"]) {
        Pascal
    } else if has_code && has(&[");"]) {
        Cpp
    } else {
        return None;
    })
}
