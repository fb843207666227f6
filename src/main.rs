fn main() -> std::process::ExitCode {
    gloamkeep::cli::main()
}
