//! A progress bar that appears only once the work has proved long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);

/// Clones share the bar.
#[derive(Debug, Clone)]
pub(crate) struct Progress {
    bar: ProgressBar,
    /// When the bar appears, if ever.
    due: Option<Instant>,
}

impl Progress {
    pub(crate) fn new(is_wanted: bool) -> Self {
        let due = is_wanted.then(|| Instant::now() + PATIENCE);
        let progress = Self { bar: ProgressBar::hidden(), due };
        progress.set_template("{spinner} working for {elapsed}");
        progress
    }

    fn set_template(&self, template: &str) {
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.bar.set_style(style.progress_chars("=> "));
        }
    }

    /// Says how many puzzles there are to do.
    pub(crate) fn expect(&self, total: usize) {
        self.bar.set_length(total as u64);
        self.set_template("{spinner} [{bar:30}] {pos}/{len} in {elapsed}, about {eta} left");
    }

    /// Says how many puzzles are done.
    pub(crate) fn reach(&self, done: usize) {
        if done == 1 && self.bar.length().is_none() {
            self.set_template("{spinner} {pos} done in {elapsed}");
        }
        self.bar.set_position(done as u64);
        self.tick();
    }

    pub(crate) fn tick(&self) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            if self.bar.is_hidden() {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.tick();
        }
    }

    /// Takes the bar off the screen while something else is written.
    pub(crate) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub(crate) fn finish(&self) {
        self.bar.finish_and_clear();
    }
}
