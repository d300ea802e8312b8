use super::output::{self, Stop};
use crate::text::{Code, quoted};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzle-ls explain nested-word")]
pub struct Args {
    /// The diagnostic's code; without one, all codes are listed
    code: Option<String>,
}

pub fn run(args: Args) -> Result<(), Stop> {
    let Some(name) = args.code else {
        return output::result(
            Code::ALL
                .map(|code| format!("{:20} {}\n", code.name(), code.severity().name()))
                .concat(),
        );
    };
    let code = Code::named(&name).ok_or_else(|| {
        let nearest = Code::ALL
            .map(Code::name)
            .into_iter()
            .min_by_key(|known| strsim::levenshtein(known, &name))
            .unwrap_or_default();
        Stop::usage(format!(
            "there is no diagnostic {}; did you mean `{nearest}`?",
            quoted(&name)
        ))
    })?;
    output::result(code.manual())
}
