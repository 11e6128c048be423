//! Compiles the driver of C calls, with its table of calls written from the header.

#[cfg(not(feature = "engine"))]
fn main() {}

#[cfg(feature = "engine")]
fn main() {
    let out = std::env::var("OUT_DIR").unwrap();
    let table = format!("{out}/calls.inc");
    let written =
        std::process::Command::new("python3").args(["c_calls/write_calls.py", &table]).status();
    assert!(written.unwrap().success());
    let mut build = cc::Build::new();
    build.file("c_calls/driver.c").includes(["../include", "c_calls", &out]);
    if std::env::var("CARGO_CFG_SANITIZE").is_ok_and(|sanitizer| sanitizer == "address") {
        build.flag("-fsanitize=address");
    }
    build.cargo_metadata(false).compile("driver");
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rerun-if-changed=c_calls");
    println!("cargo::rerun-if-changed=../include/logigrid.h");
}
