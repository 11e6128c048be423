//! `logigrid-bindgen MODULE.wasm DIR [--whole]` writes the package's `.wasm` files and their glue.
//! With `--whole`, the first file has everything and the others are empty, which is quicker.

mod parts;
mod split;

use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use parts::PARTS;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let [module, folder, flags @ ..] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: logigrid-bindgen MODULE.wasm DIR [--whole]".into());
    };
    let (folder, is_whole) = (Path::new(folder), flags == ["--whole"]);
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.demangle(!is_whole).remove_name_section(is_whole);
    let mut output = bindgen.generate_output()?;

    // In a function, the glue can be bound to a new instance after a trap.
    let glue =
        format!("export default function bind() {{\n{}\nreturn wasm_bindgen;\n}}\n", output.js());
    fs::write(folder.join("glue.js"), glue)?;

    let whole = output.wasm_mut().emit_wasm();
    for (index, part) in PARTS.iter().enumerate() {
        let bytes = match (is_whole, index) {
            (true, 0) => whole.clone(),
            (true, _) => walrus::Module::default().emit_wasm(),
            (false, _) => split::part(&whole, index)?,
        };
        fs::write(folder.join(part.name).with_extension("wasm"), bytes)?;
    }
    // Freeing an unoptimised module piece by piece takes seconds.
    std::mem::forget(output);
    Ok(())
}
