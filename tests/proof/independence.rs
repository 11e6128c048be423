//! The checker shares no code with lowering, the engine, search, the reasoner or the prover.

use std::path::{Path, PathBuf};

/// What the checker is made of. Nothing here may name a module, or call a method, from elsewhere.
const TRUSTED: [&str; 5] = ["base", "model", "evaluate", "proof/checker", "proof/certificate.rs"];

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        path.read_dir().unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        vec![path.into()]
    }
}

fn core() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("core/src")
}

/// A file without its comments and unit tests.
fn code(path: &Path) -> String {
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| format!("{line}\n"))
        .collect()
}

fn word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// The paths in a file that lead out of `allowed`. `depth` is how many `super`s stay in its folder.
fn foreign_paths(code: &str, depth: usize, allowed: &[&str]) -> Vec<String> {
    let is_allowed = |path: &&str| {
        let module = |name: &&str| name.trim_end_matches(".rs").replace('/', "::") + "::";
        allowed.iter().map(module).any(|module| path.starts_with(&module))
    };
    let absolute = code.split("crate::").skip(1).filter(|path| !is_allowed(path));
    let too_far_up = "super::".repeat(depth + 1);
    let relative = code.split(&too_far_up).skip(1);
    absolute.chain(relative).map(|path| path.lines().next().unwrap().to_owned()).collect()
}

/// The methods that a file adds to the model's types, which a caller could use with no import.
fn added_methods(code: &str) -> Vec<String> {
    let types = ["Puzzle", "Solution", "Clue", "Category", "Statement", "Evaluator", "GridModel"];
    let blocks = code.split("\nimpl").skip(1).map(|block| block.split("\n}").next().unwrap());
    let on_model = |block: &&str| types.contains(&word(block.split_once(' ').unwrap().1));
    let methods = blocks.filter(on_model).flat_map(|block| block.split("\n    pub").skip(1));
    methods.filter_map(|method| Some(word(method.split_once("fn ")?.1).to_owned())).collect()
}

#[test]
fn the_checker_stands_on_the_model_and_its_evaluator_alone() {
    let trusted: Vec<_> = TRUSTED.iter().flat_map(|name| sources(&core().join(name))).collect();
    let others = sources(&core()).into_iter().filter(|path| !trusted.contains(path));
    let foreign: Vec<_> = others.flat_map(|path| added_methods(&code(&path))).collect();
    assert!(["solve", "certify"].iter().all(|name| foreign.iter().any(|method| method == name)));
    for name in TRUSTED {
        let (folder, mut whole) = (core().join(name), String::new());
        for path in &sources(&folder) {
            let depth = path.strip_prefix(&folder).unwrap().components().count();
            let code = code(path);
            let strays =
                foreign_paths(&code, depth - usize::from(path.ends_with("mod.rs")), &TRUSTED);
            assert!(strays.is_empty(), "{} uses {strays:?}", path.display());
            whole += &code;
        }
        for receiver in ["puzzle.", "puzzle().", "Puzzle::", "solution.", "model.", "self."] {
            for call in whole
                .split(receiver)
                .skip(1)
                .filter(|call| call[word(call).len()..].starts_with('('))
            {
                let method = word(call);
                let is_foreign = foreign.iter().any(|foreign| foreign == method);
                assert!(
                    !is_foreign || whole.contains(&format!("fn {method}(")),
                    "{name} calls `{method}`"
                );
            }
        }
    }
}

#[test]
fn the_evaluator_of_variables_stands_on_its_model_alone() {
    let allowed = ["base", "model", "proof", "variables"];
    let apart =
        ["Searchable", "Piece", "Circuit", "certify", "enumerate", "lower", "solve", "reason"];
    for path in sources(&core().join("variables/evaluate")) {
        let code = code(&path);
        assert_eq!(foreign_paths(&code, 1, &allowed), [""; 0], "{}", path.display());
        let paths =
            code.split("crate::").skip(1).map(|path| path.split([';', '(']).next().unwrap());
        let mut names = paths.flat_map(|path| path.split([':', '{', '}', ',', ' ', '\n']));
        assert_eq!(names.find(|name| apart.contains(name)), None, "{}", path.display());
    }
}

#[test]
fn the_second_search_and_the_export_leave_the_engine_alone() {
    for path in sources(&core().join("proof")) {
        let strays = foreign_paths(&code(&path), 1, &["base", "model", "evaluate", "proof"]);
        assert!(strays.is_empty(), "{} uses {strays:?}", path.display());
    }
}

#[test]
fn the_guard_sees_a_stray_import() {
    for stray in
        ["use crate::search::Search;", "use crate::{base, lower};", "use super::super::prover;"]
    {
        assert_eq!(foreign_paths(stray, 1, &TRUSTED).len(), 1, "{stray}");
    }
}
