mod base;
mod carcassonne;
mod text;

pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
