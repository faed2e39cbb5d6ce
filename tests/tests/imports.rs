//! No file imports itself by way of others, and each folder imports only those before it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};

/// A module's path from its crate's root.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Each crate's root, and its folders from the first to the last.
const CRATES: [(&str, &str); 11] = [
    ("crates/queens-core/src/lib.rs", "board search playback fast large_board strategies problems"),
    ("crates/queens-run/src/lib.rs", ""),
    (
        "crates/queens-present/src/lib.rs",
        "text files code tree grid position art faulty strategies problems view export",
    ),
    (
        "crates/queens-judge/src/lib.rs",
        "check task changes chapter explain assignment fix score class reports",
    ),
    ("crates/queens-course/src/lib.rs", "predict lesson homework slides worksheet"),
    ("crates/queens-bevy/src/lib.rs", "model player board ui modes app dev platform"),
    ("crates/queens-cli/src/main.rs", ""),
    ("xtask/src/lib.rs", ""),
    ("xtask/tools/src/main.rs", ""),
    ("tests/src/lib.rs", ""),
    ("tests/src/bin/verify-bundles/main.rs", ""),
];

/// Every path that a file names, and the modules that it declares. Tests are left out.
#[derive(Default)]
struct Names {
    paths: Vec<Vec<String>>,
    modules: Vec<String>,
    /// The part of a `use` that is outside the braces being read.
    prefix: Vec<String>,
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let is_only_then = |attribute: &syn::Attribute| {
        attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test")
    };
    attributes.iter().any(|attribute| attribute.path().is_ident("test") || is_only_then(attribute))
}

impl Visit<'_> for Names {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.modules.extend((!is_for_tests(&module.attrs)).then(|| module.ident.to_string()));
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        if !is_for_tests(&function.attrs) {
            visit::visit_item_fn(self, function);
        }
    }

    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        use syn::{UseName, UsePath, UseRename, UseTree};
        let depth = self.prefix.len();
        if let UseTree::Path(UsePath { ident, .. })
        | UseTree::Name(UseName { ident })
        | UseTree::Rename(UseRename { ident, .. }) = tree
        {
            self.prefix.push(ident.to_string());
        }
        match tree {
            UseTree::Path(_) | UseTree::Group(_) => visit::visit_use_tree(self, tree),
            _ => self.paths.push(self.prefix.clone()),
        }
        self.prefix.truncate(depth);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

fn read(file: &Path, module: Module, files: &mut BTreeMap<Module, Names>) {
    let mut names = Names::default();
    names.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
    for child in &names.modules {
        let places = [format!("{child}.rs"), format!("{child}/mod.rs")];
        let place = places.map(|it| file.with_file_name(it)).into_iter().find(|it| it.exists());
        read(&place.unwrap(), [&module[..], std::slice::from_ref(child)].concat(), files);
    }
    files.insert(module, names);
}

fn imports(root: &str) -> Imports {
    let mut files = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(root), Vec::new(), &mut files);
    let file_of = |from: &Module, path: &Vec<String>| {
        let is_ours =
            ["crate", "super"].contains(&&*path[0]) || files[from].modules.contains(&path[0]);
        let mut module = from.clone();
        for name in path {
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if files[&module].modules.contains(name) => module.push(name.clone()),
                _ => break,
            }
        }
        (is_ours && module != *from).then_some(module)
    };
    let of = |from, names: &Names| names.paths.iter().filter_map(|it| file_of(from, it)).collect();
    files.iter().map(|(module, names)| (module.clone(), of(module, names))).collect()
}

/// The imports that can be followed back to where they began.
fn in_circles(imports: &Imports) -> Vec<String> {
    let leads_to = |from: &Module, goal: &Module| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(module) = pending.pop() {
            pending.extend(imports[module].iter().filter(|next| seen.insert(*next)));
        }
        seen.contains(goal)
    };
    let pairs = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let circular = pairs.filter(|(from, to)| leads_to(to, from));
    circular.map(|(from, to)| format!("/{} → /{}", from.join("/"), to.join("/"))).collect()
}

#[test]
fn there_are_no_import_circles() {
    let circles = CRATES.map(|(root, _)| (root, in_circles(&imports(root))));
    assert!(circles.iter().all(|(_, found)| found.is_empty()), "{circles:#?}");
}

#[test]
fn a_folder_imports_only_the_folders_before_it() {
    for (root, order) in CRATES.into_iter().filter(|(_, order)| !order.is_empty()) {
        let rank = |module: &Module| {
            let rank =
                order.split(' ').position(|folder| Some(folder) == module.first().map(|it| &**it));
            rank.unwrap_or_else(|| panic!("{root}: {module:?} is in none of {order}"))
        };
        for (from, all) in imports(root).iter().filter(|(from, _)| !from.is_empty()) {
            all.iter().for_each(|to| assert!(rank(to) <= rank(from), "{from:?} imports {to:?}"));
        }
    }
}
