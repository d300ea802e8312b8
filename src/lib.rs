mod base;
mod carcassonne;
mod ops;
mod render;
mod text;
mod wordsearch;
mod workspace;

pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
