//! The `boyi` command.

fn main() -> std::process::ExitCode {
    boyi_cli::run(std::env::args_os().collect()).into()
}
