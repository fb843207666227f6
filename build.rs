//! `include_dir!` cannot tell Cargo about the files that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=resources");
}
