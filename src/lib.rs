mod base;
mod carcassonne;
mod render;
mod text;
mod wordsearch;

pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
