//! Links the unwinder statically, as loading `libgcc_s` takes a tenth of a run on a small input.

use std::env;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let native = env::var("HOST") == env::var("TARGET");
    if native && cfg!(all(target_os = "linux", target_env = "gnu")) {
        println!("cargo:rustc-link-lib=static:-bundle=gcc_eh");
    }
}
