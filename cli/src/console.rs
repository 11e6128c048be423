//! The streams that the command reads and writes.

use std::io::{self, BufRead, IsTerminal, Write};

use anstream::AutoStream;
use clap::ColorChoice;
use same_file::Handle;

use crate::exit::Exit;
use crate::page::Page;

/// Standard input, output and error, or stand-ins for them.
pub struct Streams<'a> {
    pub(crate) input: Input<'a>,
    pub(crate) console: Console<'a>,
}

pub(crate) struct Input<'a> {
    pub(crate) reader: Box<dyn BufRead + 'a>,
    pub(crate) is_terminal: bool,
    /// The file that it is redirected from.
    pub(crate) file: Option<Handle>,
}

pub(crate) struct Console<'a> {
    /// The file that the output is redirected to.
    pub(crate) file: Option<Handle>,
    pub(crate) output: Sink<'a>,
    pub(crate) errors: Sink<'a>,
}

pub(crate) struct Sink<'a> {
    writer: Box<dyn Write + 'a>,
    pub(crate) is_terminal: bool,
    has_color: bool,
}

impl<'a> Streams<'a> {
    /// The streams of this process.
    pub fn standard() -> Self {
        let reader = Box::new(io::stdin().lock());
        let file = regular(Handle::stdin());
        let input = Input { reader, is_terminal: io::stdin().is_terminal(), file };
        let (output, errors) = (Sink::standard(io::stdout()), Sink::standard(io::stderr()));
        Self { input, console: Console { file: regular(Handle::stdout()), output, errors } }
    }

    /// These streams, none of which is taken for a terminal.
    pub fn new(input: impl BufRead + 'a, output: impl Write + 'a, errors: impl Write + 'a) -> Self {
        let input = Input { reader: Box::new(input), is_terminal: false, file: None };
        Self {
            input,
            console: Console {
                file: None,
                output: Sink::plain(output),
                errors: Sink::plain(errors),
            },
        }
    }
}

fn regular(stream: io::Result<Handle>) -> Option<Handle> {
    stream.ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))
}

impl Console<'_> {
    pub(crate) fn choose_color(&mut self, choice: ColorChoice) {
        if choice != ColorChoice::Auto {
            self.output.has_color = choice == ColorChoice::Always;
            self.errors.has_color = choice == ColorChoice::Always;
        }
    }

    /// Shows the help, the version or a mistake in the arguments.
    pub(crate) fn show_usage(&mut self, usage: &clap::Error) -> Exit {
        let (sink, exit) = match usage.use_stderr() {
            true => (&mut self.errors, Exit::BadInput),
            false => (&mut self.output, Exit::Success),
        };
        // A mistake quotes what was typed, so only the help is trusted with its own colours.
        let _ = match sink.has_color && exit == Exit::Success {
            true => sink.write(&usage.render().ansi().to_string()),
            false => sink.show(&Page::of(usage.render())),
        };
        exit
    }
}

impl<'a> Sink<'a> {
    pub(crate) fn plain(writer: impl Write + 'a) -> Self {
        Self { writer: Box::new(writer), is_terminal: false, has_color: false }
    }

    fn standard<S>(stream: S) -> Self
    where
        S: anstream::stream::RawStream + anstream::stream::AsLockedWrite + 'a,
    {
        let is_terminal = anstream::stream::IsTerminal::is_terminal(&stream);
        let has_color = AutoStream::choice(&stream) != anstream::ColorChoice::Never;
        Self { writer: Box::new(AutoStream::always(stream)), is_terminal, has_color }
    }

    pub(crate) fn show(&mut self, page: &Page) -> io::Result<()> {
        self.write(&page.render(self.has_color))
    }

    /// Flushes each time, since a program may wait for one result before it sends the next puzzle.
    pub(crate) fn write(&mut self, text: &str) -> io::Result<()> {
        self.writer.write_all(text.as_bytes())?;
        self.writer.flush()
    }
}
