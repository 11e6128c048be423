//! Makes the header and the list of symbols, and fails where the committed ones differ.
//!
//! With `LOGIGRID_REFRESH` set, as by `scripts/refresh`, it writes them instead.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cbindgen::ir::{ItemContainer, Type};
use cbindgen::{Bindings, Config, DocumentationStyle, Language, Style};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn config() -> Config {
    let version = env!("CARGO_PKG_VERSION");
    let mut config = Config { language: Language::C, ..Config::default() };
    config.header = Some(include_str!("../preamble.h").trim_end().into());
    config.include_guard = Some("LOGIGRID_H".into());
    config.no_includes = true;
    config.sys_includes = ["stdbool.h", "stddef.h", "stdint.h"].map(String::from).into();
    config.after_includes = Some(format!(
        "\n// The version of this header.\n#define LOGIGRID_VERSION \"{version}\"\n\n\
         // Stands for an index where there is none.\n#define LOGIGRID_NONE SIZE_MAX"
    ));
    config.cpp_compat = true;
    config.usize_is_size_t = true;
    config.style = Style::Type;
    config.documentation_style = DocumentationStyle::C99;
    config
}

/// The source with each function of `exports!` declared as C sees it, since cbindgen expands no macro.
fn expanded(source: &str) -> String {
    let Some((items, exports)) = source.split_once("\nexports!(\n") else { return source.into() };
    let (exports, rest) = exports.split_once("\n);\n").expect("the macro's call ends");
    let declare = |line: &str| {
        let line = line.replacen("    fn ", "#[no_mangle] pub extern \"C\" fn ", 1);
        match line.trim_end_matches([' ', '{', ';']) {
            head if !head.contains("pub extern") && head != "    )" => line,
            head if line.ends_with(';') => format!("{head} {{}}"),
            head if line.ends_with('{') => format!("{head} -> logigrid_code {{"),
            _ => line,
        }
    };
    let exports = exports.replace("Option<&str>", "Text").replace("&str", "Text");
    format!("{items}\n{}\n{rest}", exports.lines().map(declare).collect::<Vec<_>>().join("\n"))
}

fn copy_expanded(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_expanded(&from, &to);
        } else {
            fs::write(to, expanded(&fs::read_to_string(from).unwrap())).unwrap();
        }
    }
}

fn bindings(config: Config) -> Bindings {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("header-{}", config.documentation));
    copy_expanded(&in_crate("src"), &folder);
    let builder = cbindgen::Builder::new().with_config(config).with_src(folder.join("lib.rs"));
    let mut bindings = builder.generate().expect("cbindgen reads the crate");
    unwrap_pointers(&mut bindings);
    bindings
}

/// Shows each wrapper of `pointers.rs` as the plain pointer that it is.
fn unwrap_pointers(bindings: &mut Bindings) {
    let mut wrappers = BTreeMap::new();
    bindings.items.retain(|item| match item {
        ItemContainer::Struct(wrapper) if wrapper.is_transparent => {
            wrappers.insert(wrapper.export_name.clone(), wrapper.fields[0].ty.clone());
            false
        }
        _ => true,
    });
    for function in &mut bindings.functions {
        function.args.iter_mut().for_each(|argument| unwrap(&mut argument.ty, &wrappers));
    }
    for item in &mut bindings.items {
        if let ItemContainer::Typedef(alias) = item {
            unwrap(&mut alias.aliased, &wrappers);
        }
    }
}

fn unwrap(ty: &mut Type, wrappers: &BTreeMap<String, Type>) {
    match ty {
        Type::Path(path) => {
            if let Some(pointer) = wrappers.get(path.export_name()) {
                *ty = pointer.clone();
                unwrap(ty, wrappers);
            }
        }
        Type::Ptr { ty, .. } => unwrap(ty, wrappers),
        Type::FuncPtr { args, .. } => args.iter_mut().for_each(|(_, ty)| unwrap(ty, wrappers)),
        _ => {}
    }
}

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() { sources(&path) } else { vec![fs::read_to_string(path).unwrap()] }
    };
    paths.flat_map(read).collect()
}

/// Puts the text that opens each source file above the first of its functions.
fn add_headings(bindings: &mut Bindings) {
    for source in sources(&in_crate("src")) {
        let defines = |name: &str| source.contains(&format!("fn {name}("));
        let Some(first) = bindings.functions.iter_mut().find(|it| defines(it.path.name())) else {
            continue;
        };
        let rule = format!(" {}", "=".repeat(97));
        let text = source.lines().map_while(|line| line.strip_prefix("//!")).map(String::from);
        let heading = [rule.clone()].into_iter().chain(text).chain([rule, "\n".into()]);
        first.documentation.doc_comment.splice(0..0, heading);
    }
}

fn written(bindings: &Bindings) -> String {
    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    String::from_utf8(bytes).unwrap()
}

fn keep_current(path: &str, current: &str) {
    if std::env::var_os("LOGIGRID_REFRESH").is_some() {
        return fs::write(in_crate(path), current).unwrap();
    }
    let kept = fs::read_to_string(in_crate(path)).unwrap_or_default();
    let only_in = |text: &str, other: &str| -> Vec<String> {
        let missing = |line: &&str| !other.lines().any(|other| other == *line);
        text.lines().filter(missing).map(String::from).collect()
    };
    assert!(
        kept == current,
        "{path} is stale; if the change is meant, run scripts/refresh\ngone: {:#?}\nnew: {:#?}",
        only_in(&kept, current),
        only_in(current, &kept),
    );
}

#[test]
fn the_header_is_current() {
    let mut bindings = bindings(config());
    add_headings(&mut bindings);
    keep_current("../include/logigrid.h", &written(&bindings).replace("//\n\n", "\n"));
}

/// One line for each function, type and constant, so that a break shows as a line that goes.
#[test]
fn the_list_of_symbols_is_current() {
    let mut config = config();
    config.documentation = false;
    config.cpp_compat = false;
    config.line_length = usize::MAX / 2;
    let header = written(&bindings(config));
    let declares = |line: &&str| {
        let name = line.to_lowercase().contains("logigrid_");
        name && !line.starts_with([' ', '/']) || line.starts_with("  LOGIGRID_")
    };
    let incidental = |line: &&str| line.contains("LOGIGRID_VERSION") || line.contains("LOGIGRID_H");
    let mut lines: Vec<_> = header.lines().filter(declares).filter(|it| !incidental(it)).collect();
    lines.sort_unstable();
    let lines = lines.iter().map(|line| line.trim_start_matches([' ', '}']).to_owned() + "\n");
    keep_current("tests/symbols.txt", &lines.collect::<String>());
}
