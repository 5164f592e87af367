//! Finds the installed CPU library and its Rust declarations.

use std::process::Command;

fn variable(name: &str) -> String {
    let output = Command::new("pkg-config")
        .args(["--print-errors", "--variable", name, "baracuda_kernels_cpu"])
        .output()
        .expect("pkg-config is not installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().replace("\\ ", " ")
}

fn main() {
    let libdir = variable("libdir");
    println!("cargo::rustc-link-search={libdir}");
    println!("cargo::rustc-link-lib=baracuda_kernels_cpu");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{libdir}");
    println!("cargo::rustc-env=BARACUDA_KERNELS_RS={}", variable("rust"));
    println!("cargo::rerun-if-env-changed=PKG_CONFIG_PATH");
}
