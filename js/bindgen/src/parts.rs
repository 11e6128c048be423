//! Which file each function goes into. Once all are loaded, the choice changes only their sizes.

use std::collections::HashMap;

use walrus::ir::{Call, Visitor, dfs_in_order};
use walrus::{ExportItem, FunctionId, Module};

pub(crate) struct Part {
    pub(crate) name: &'static str,
    /// The Rust modules whose functions it has.
    modules: &'static [&'static str],
    /// The folders, in the checkout, whose embedded files it has.
    pub(crate) folders: &'static [&'static str],
}

/// The first has the memory, and whatever no other claims. `logigrid/core` loads all but the last.
pub(crate) const PARTS: [Part; 4] = [
    Part { name: "engine", modules: &[], folders: &[] },
    Part {
        name: "reasoner",
        modules: &[
            "logigrid_core::reason",
            "logigrid_core::steps",
            "logigrid_core::variables::reason",
            "logigrid_core::wording",
            "logigrid::languages",
            "fluent_",
        ],
        folders: &["src/languages"],
    },
    Part {
        name: "toolkit",
        modules: &[
            "logigrid_core::diagnose",
            "logigrid_core::game",
            "logigrid_core::generate",
            "logigrid_core::proof",
            "logigrid_core::questions",
            "logigrid_core::tiling",
            "logigrid_core::variables",
            "logigrid::certificates",
            "logigrid::json",
            "logigrid::pictures",
            "logigrid::player",
            "logigrid::records",
            "logigrid::saved_game",
            "logigrid_wasm::generator",
        ],
        folders: &["core/themes"],
    },
    Part {
        name: "reader",
        modules: &[
            "logigrid::english",
            "logigrid::pictures::book",
            "logigrid::reply",
            "logigrid_wasm::reader",
        ],
        folders: &["src/english/data"],
    },
];

/// In instructions. The compiler merges equal functions, so a short one may serve any module.
const SHORTEST_CLAIMED: u64 = 64;

#[derive(Default)]
struct Callees(Vec<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_call(&mut self, call: &Call) {
        self.0.push(call.func);
    }
}

pub(crate) type Calls = HashMap<FunctionId, Vec<FunctionId>>;

pub(crate) fn calls(module: &Module) -> Calls {
    let each = module.funcs.iter_local().map(|(id, function)| {
        let mut callees = Callees::default();
        dfs_in_order(&mut callees, function, function.entry_block());
        (id, callees.0)
    });
    each.collect()
}

/// A function that no part claims goes into the first that calls it.
pub(crate) fn assign(
    module: &Module,
    calls: &Calls,
    table: &[FunctionId],
) -> HashMap<FunctionId, usize> {
    let mut parts = HashMap::new();
    for (id, function) in module.funcs.iter_local() {
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default().trim_start_matches('<');
        let claims = PARTS.iter().enumerate().flat_map(|(part, it)| {
            it.modules
                .iter()
                .filter(|&path| name.starts_with(path))
                .map(move |path| (path.len(), part))
        });
        let closest = claims.max().filter(|_| function.size() >= SHORTEST_CLAIMED);
        parts.extend(closest.map(|(_, part)| (id, part)));
    }
    let exported = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) => Some(id),
        _ => None,
    });
    let imported = module.funcs.iter().map(|it| it.id()).filter(|id| !calls.contains_key(id));
    for id in exported.chain(imported).chain(table.iter().copied()) {
        parts.entry(id).or_insert(0);
    }
    for part in 0..PARTS.len() {
        let mut callers: Vec<_> = parts.keys().copied().filter(|id| parts[id] == part).collect();
        while let Some(caller) = callers.pop() {
            for &callee in calls.get(&caller).into_iter().flatten() {
                parts.entry(callee).or_insert_with(|| {
                    callers.push(callee);
                    part
                });
            }
        }
    }
    parts
}
