//! What `screen.cjs` is told of a trial with variants.

use super::grammar::{GRAMMAR, module_of};
use super::script::prepared;
use crate::language::ProgramLanguage;
use crate::screening::fuel;
use crate::screening::variants::Screening;
use crate::syntax::edits::Edits;
use crate::syntax::tree::Node;
use crate::trial::{File, Trial};
use serde_json::{Map, Value, json};

pub const STAND_INS: (&str, &str) = helper!("stand_ins.cjs");
pub const SCREEN: (&str, &str) = helper!("screen.cjs");

pub fn job(trial: &Trial, screening: &Screening, others: &[File]) -> Value {
    let text = |name: &str, source: &str| prepared(&as_a_function(source), name, trial);
    let parts = others
        .iter()
        .filter(|file| file.is_part)
        .map(|file| (&file.name, String::from_utf8_lossy(&file.bytes)));
    let all = parts.chain([(&trial.name, (&trial.source).into())]);
    let files = all.map(|(name, source)| {
        (name.clone(), json!((*name != screening.file).then(|| text(name, &source))))
    });
    json!({
        "name": trial.name,
        "files": Map::from_iter(files),
        "texts": Vec::from_iter(screening.texts().map(|source| text(&screening.file, &source))),
        "fuel": screening.fuel,
        "size": trial.size,
        "trial": trial,
    })
}

/// Its loops burn fuel, and it has no `import` or `export`, which only a module may have.
fn as_a_function(source: &str) -> String {
    let (tree, mut edits) = ((GRAMMAR.parse)(source), Edits::default());
    let Some(root) = tree.as_ref().map(|tree| tree.root()) else { return source.into() };
    fuel::burn(ProgramLanguage::JavaScript, root, &mut edits);
    for statement in root.children() {
        if let Some((clause, module)) = statement.child("import_clause").zip(module_of(statement)) {
            let required = |names: Node| {
                let names = names
                    .text()
                    .trim_start_matches(['*', ' '])
                    .trim_start_matches("as ")
                    .replace(" as ", ": ");
                format!("const {names} = require({});", module.text())
            };
            edits.replace(
                statement.range(),
                String::from_iter(clause.children().into_iter().map(required)),
            );
        } else if statement.is("export_statement") {
            let kept = statement.field("declaration").map_or(statement.end(), Node::start);
            edits.replace(statement.start()..kept, "");
        }
    }
    edits.apply(source)
}
