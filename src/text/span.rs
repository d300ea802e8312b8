/// A range of bytes in a file's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// Both ends count, as they do for a cursor.
    pub fn touches(self, offset: usize) -> bool {
        self.start <= offset && offset <= self.end
    }

    pub fn meets(self, other: Span) -> bool {
        self.start <= other.end && other.start <= self.end
    }

    /// From the start of this span to the end of a later one.
    pub fn through(self, later: Span) -> Span {
        Span::new(self.start, later.end)
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    pub fn slice(self, text: &str) -> Slice<'_> {
        Slice {
            text: self.of(text),
            start: self.start,
        }
    }
}

/// A number written in a file. One too large to hold reads as the largest there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: usize,
    pub span: Span,
}

/// A part of a file's text that remembers where it lies.
#[derive(Clone, Copy, Debug)]
pub struct Slice<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Slice<'a> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(self) -> Span {
        Span::new(self.start, self.end())
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    pub fn before(self, index: usize) -> Self {
        Self {
            text: &self.text[..index],
            start: self.start,
        }
    }

    pub fn after(self, index: usize) -> Self {
        Self {
            text: &self.text[index..],
            start: self.start + index,
        }
    }

    /// What follows a part of this slice.
    pub fn past(self, part: Slice) -> Self {
        self.after(part.end() - self.start)
    }

    pub fn trim(self) -> Self {
        self.trim_by(char::is_whitespace)
    }

    pub fn trim_by(self, unwanted: impl Fn(char) -> bool) -> Self {
        let kept = self.trim_end_by(&unwanted);
        kept.after(kept.text.len() - kept.text.trim_start_matches(unwanted).len())
    }

    pub fn trim_start_by(self, unwanted: char) -> Self {
        self.after(self.text.len() - self.text.trim_start_matches(unwanted).len())
    }

    pub fn trim_end_by(self, unwanted: impl Fn(char) -> bool) -> Self {
        self.before(self.text.trim_end_matches(unwanted).len())
    }

    /// The parts between separators, empty ones too.
    pub fn fields(
        self,
        is_separator: impl Fn(char) -> bool + Clone,
    ) -> impl Iterator<Item = Slice<'a>> + Clone {
        let origin = self.text.as_ptr().addr();
        let locate = move |text: &'a str| Slice {
            text,
            start: self.start + (text.as_ptr().addr() - origin),
        };
        self.text.split(is_separator).map(locate)
    }

    /// The parts between runs of separators.
    pub fn tokens(
        self,
        is_separator: impl Fn(char) -> bool + Clone,
    ) -> impl Iterator<Item = Slice<'a>> + Clone {
        self.fields(is_separator).filter(|field| !field.is_empty())
    }

    /// Decimal digits alone, whatever zeros lead them.
    pub fn number(self) -> Option<Number> {
        let is_number = !self.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| Number {
            value: self.text.parse().unwrap_or(usize::MAX),
            span: self.span(),
        })
    }

    /// What stands before a `#`.
    pub fn without_comment(self) -> Self {
        self.before(self.text.find('#').unwrap_or(self.text.len()))
    }

    /// Without the double quotes that a spreadsheet puts around a field.
    pub fn unquoted(self) -> Self {
        match self
            .text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            Some(text) => Self {
                text,
                start: self.start + 1,
            },
            None => self,
        }
    }
}
