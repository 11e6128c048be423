//! One file of the module. The files share the first one's memory, tables and globals, and call
//! each other through the table of functions, in which each fills its own slots.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionBuilder};
use walrus::{FunctionId, FunctionKind, GlobalKind, ImportKind, Module, TableId};

use crate::Result;
use crate::parts::{self, PARTS};

/// The name under which the other files import the first one's exports.
const FIRST: &str = PARTS[0].name;

pub(crate) fn part(whole: &[u8], part: usize) -> Result<Vec<u8>> {
    let module = &mut Module::from_buffer(whole)?;
    let (table, mut slots) = take_table(module)?;
    let calls = parts::calls(module);
    let parts = parts::assign(module, &calls, &slots);
    let crossing = calls.iter().flat_map(|(caller, callees)| {
        callees.iter().filter(|&callee| parts.get(callee) != parts.get(caller))
    });
    let crossing: BTreeSet<_> = crossing.copied().collect();
    slots.extend(&crossing);

    // Slot 0 is the null pointer.
    let size = slots.len() as u64 + 1;
    (module.tables.get_mut(table).initial, module.tables.get_mut(table).maximum) =
        (size, Some(size));
    let mut first = 1;
    for run in slots.chunk_by(|a, b| parts[a] == parts[b]) {
        if parts[&run[0]] == part {
            let kind = ElementKind::Active { table, offset: constant(first) };
            let segment = module.elements.add(kind, ElementItems::Functions(run.to_vec()));
            module.tables.get_mut(table).elem_segments.insert(segment);
        }
        first += run.len();
    }
    let slot_of: HashMap<_, _> = slots.iter().zip(1..).collect();
    for &id in crossing.iter().filter(|id| parts[id] != part) {
        call_through_table(module, id, table, slot_of[&id]);
    }
    move_data(module, part)?;
    share_state(module, part == 0);
    walrus::passes::gc::run(module);
    Ok(module.emit_wasm())
}

fn constant(number: usize) -> ConstExpr {
    ConstExpr::Value(Value::I32(number as i32))
}

/// Empties the table of functions, and gives what it held from slot 1 on.
fn take_table(module: &mut Module) -> Result<(TableId, Vec<FunctionId>)> {
    let [segment] = module.elements.iter().collect::<Vec<_>>()[..] else {
        return Err("the module has several element segments".into());
    };
    let (
        ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(1)) },
        ElementItems::Functions(slots),
    ) = (&segment.kind, &segment.items)
    else {
        return Err("the table of functions has an unknown layout".into());
    };
    let (segment, table, slots) = (segment.id(), *table, slots.clone());
    module.elements.delete(segment);
    module.tables.get_mut(table).elem_segments.clear();
    Ok((table, slots))
}

fn call_through_table(module: &mut Module, id: FunctionId, table: TableId, slot: i32) {
    let ty = module.funcs.get(id).ty();
    let (params, results) = module.types.params_results(ty);
    let (params, results) = (params.to_vec(), results.to_vec());
    let arguments: Vec<_> = params.iter().map(|&param| module.locals.add(param)).collect();
    let mut builder = FunctionBuilder::new(&mut module.types, &params, &results);
    let mut body = builder.func_body();
    for &argument in &arguments {
        body.local_get(argument);
    }
    body.i32_const(slot).call_indirect(ty, table);
    if let FunctionKind::Import(imported) = &module.funcs.get(id).kind {
        module.imports.delete(imported.import);
    }
    module.funcs.get_mut(id).kind = FunctionKind::Local(builder.local_func(arguments));
}

/// The first file has zeros in the place of each embedded file that another has.
fn move_data(module: &mut Module, part: usize) -> Result<()> {
    let segments: Vec<_> = module.data.iter().map(|it| it.id()).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let owners = if part == 0 { &PARTS[..] } else { &PARTS[part..=part] };
    let mut files = BTreeSet::new();
    for folder in owners.iter().flat_map(|it| it.folders) {
        for entry in fs::read_dir(root.join(folder))? {
            files.insert(fs::read(entry?.path())?);
        }
    }
    for &id in &segments {
        let DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(start)) } =
            module.data.get(id).kind
        else {
            return Err("a data segment has an unknown layout".into());
        };
        for file in files.iter().filter(|file| !file.is_empty()) {
            let bytes = &mut module.data.get_mut(id).value;
            let Some(at) = bytes.windows(file.len()).position(|it| it == file) else { continue };
            bytes[at..][..file.len()].fill(0);
            if part != 0 {
                let kind = DataKind::Active { memory, offset: constant(start as usize + at) };
                let segment = module.data.add(kind, file.clone());
                module.memories.get_mut(memory).data_segments.insert(segment);
            }
        }
        if part != 0 {
            module.data.delete(id);
            module.memories.get_mut(memory).data_segments.remove(&id);
        }
    }
    Ok(())
}

/// The first file exports the memory, the tables and the globals, and the others import them.
fn share_state(module: &mut Module, is_first: bool) {
    let Module { memories, tables, globals, imports, exports, .. } = module;
    let memory_items = memories.iter().map(|it| ExportItem::Memory(it.id()));
    let table_items = tables.iter().map(|it| ExportItem::Table(it.id()));
    let global_items = globals.iter().map(|it| ExportItem::Global(it.id()));
    let items: Vec<_> = memory_items.chain(table_items).chain(global_items).collect();
    if !is_first {
        *exports = Default::default();
    }
    for (index, item) in items.into_iter().enumerate() {
        let name = &format!("shared{index}");
        let mut import = |kind: ImportKind| imports.add(FIRST, name, kind);
        match item {
            _ if is_first => _ = exports.add(name, item),
            ExportItem::Memory(id) => memories.get_mut(id).import = Some(import(id.into())),
            ExportItem::Table(id) => tables.get_mut(id).import = Some(import(id.into())),
            ExportItem::Global(id) => {
                globals.get_mut(id).kind = GlobalKind::Import(import(id.into()))
            }
            _ => unreachable!("only those are listed"),
        }
    }
}
