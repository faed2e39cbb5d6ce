//! A trial for the page, where a worker with no Node runs it.

use super::grammar::{GRAMMAR, module_of};
use super::screen::{self, SCREEN, STAND_INS};
use super::script::{RECORDER, is_module, job, prepared};
use crate::syntax::edits::Edits;
use crate::trial::Trial;
use serde_json::json;

const FILE: &str = "program.js";
/// The page's policy allows no `eval`, but a script may come from a `data:` address.
const START_SCREEN: &str = "onmessage = ({ data }) => queensScreen(JSON.parse(data), postMessage, (text) => { \
    importScripts(`data:text/javascript;charset=utf-8,${encodeURIComponent(`self.$script = ${text}`)}`); \
    return self.$script; }).then(() => postMessage(null));";

/// JSON with the `worker`'s own script, and all that the worker needs.
pub fn javascript_for_page(trial: &Trial) -> String {
    if let Some(screening) = &trial.screening {
        let mut job = screen::job(trial, screening, &[]);
        (job["worker"], job["seconds"]) =
            ([STAND_INS.1, SCREEN.1, START_SCREEN].concat().into(), trial.seconds.into());
        return job.to_string();
    }
    let (mut job, source) =
        (job(trial, FILE, &trial.source), prepared(&trial.source, &trial.name, trial));
    job["worker"] = [RECORDER.1, STAND_INS.1, helper!("page.js").1].concat().into();
    job["isModule"] = is_module(&source).into();
    job["source"] = format!("{}\n//# sourceURL={FILE}", with_stand_ins(&source)).into();
    job["trial"] = json!(trial);
    job["seconds"] = trial.seconds.into();
    job.to_string()
}

/// A worker can import only from a `data:` address, so each module becomes one that asks `require`.
fn with_stand_ins(source: &str) -> String {
    let (tree, mut edits) = ((GRAMMAR.parse)(source), Edits::default());
    for import in tree
        .iter()
        .flat_map(|tree| tree.root().children())
        .filter(|node| node.is("import_statement"))
    {
        let Some(module) = module_of(import) else { continue };
        let name = module.child("string_fragment").map_or("", |name| name.text());
        let name = String::from_iter(
            name.chars().filter(|letter| letter.is_alphanumeric() || "/:._-".contains(*letter)),
        );
        let named = import
            .descendants()
            .filter(|node| node.is("import_specifier"))
            .filter_map(|node| node.field("name"));
        let named =
            Vec::from_iter(named.filter(|name| name.is_name()).map(|name| name.text())).join(",");
        let all = "const $all=require('{name}');export default $all;export const"
            .replace("{name}", &name);
        // `import * as a` names nothing, so the usual ones are always there.
        let usual =
            ["createInterface", "readFileSync"].into_iter().filter(|usual| !named.contains(usual));
        let names = Vec::from_iter(usual.chain([&*named])).join(",");
        edits.replace(module.range(), format!("\"data:text/javascript,{all}{{{names}}}=$all\""));
    }
    edits.apply(source)
}
