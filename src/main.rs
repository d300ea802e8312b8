fn main() -> std::process::ExitCode {
    puzzle_ls::run()
}
