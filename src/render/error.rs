use thiserror::Error;

use crate::text::quoted;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum RenderError {
    #[error(
        "too-large: a printout may have at most 2,000 pages, and this one needs {0} or more; ask for fewer copies or versions"
    )]
    TooManyPages(usize),
    #[error("no installed font can print {}; install one that has it, or name one with --font FILE or `# font: FILE`", quoted(.0))]
    MissingLetter(String),
    #[error("the font cannot be embedded in a PDF")]
    FontNotEmbeddable,
    #[error("the page has no size")]
    EmptyPage,
    #[error("the PDF could not be written: {0}")]
    Pdf(String),
    #[error("cancelled")]
    Cancelled,
}
