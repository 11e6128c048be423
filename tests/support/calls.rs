//! Every call on a puzzle that takes limits, in one form, so that a promise can be tried on all.

use std::fmt::Debug;

use logigrid::{
    Answer, Assistance, Board, CategoryId, Error, Expr, Filling, Game, ItemId, Limits, Method,
    Options, Puzzle, Review, StopReason,
};

/// A call that was stopped gives [`Error::Stopped`], also where its own result would say so.
pub(crate) type Call = fn(&Puzzle, &Limits) -> Result<Box<dyn Debug>, Error>;

fn shown(result: Result<impl Debug + 'static, Error>) -> Result<Box<dyn Debug>, Error> {
    result.map(|value| Box::new(value) as _)
}

fn unless<T>(stopped: Option<StopReason>, value: T) -> Result<T, Error> {
    stopped.map_or(Ok(value), |reason| Err(Error::Stopped(reason)))
}

fn within(limits: &Limits) -> Options {
    limits.clone().into()
}

fn last_item(puzzle: &Puzzle) -> ItemId {
    ItemId::new(puzzle.items().len() - 1)
}

/// "The first row has the last item."
fn question(puzzle: &Puzzle) -> Expr {
    puzzle.item_expr(ItemId::new(0)).is(puzzle.item_expr(last_item(puzzle)))
}

fn first_few<T>(pulls: impl Iterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
    pulls.take(3).collect()
}

pub(crate) const CALLS: &[(&str, Call)] = &[
    ("solve", |it, limits| shown(it.solve(&within(limits)).and_then(|it| unless(it.stopped, it)))),
    ("solutions", |it, limits| shown(it.solutions(&within(limits)).and_then(first_few))),
    ("optimize", |it, limits| {
        shown(it.optimize(&within(limits)).and_then(|it| unless(it.stopped, it)))
    }),
    ("score", |it, limits| {
        let (mut answer, item) = (Answer::new(), last_item(it));
        let row = (CategoryId::ROWS, vec![ItemId::new(0)]);
        answer.add_row([row, (it[item].category(), vec![item])]);
        shown(it.score(&answer, &within(limits)))
    }),
    ("evaluate", |it, limits| shown(Filling::new(it).evaluate(&within(limits)))),
    ("count", |it, limits| shown(it.count(&within(limits)))),
    ("count_on", |it, limits| shown(it.count_on(&[it[last_item(it)].category()], &within(limits)))),
    ("has_at_least", |it, limits| shown(it.has_at_least(5_u64, &within(limits)))),
    ("counts_without", |it, limits| shown(it.counts_without(&within(limits)))),
    ("odds", |it, limits| {
        shown(
            it.odds(&within(limits)).and_then(|odds| odds.together(ItemId::new(0), last_item(it))),
        )
    }),
    ("sample", |it, limits| shown(it.sample(1, &within(limits)))),
    ("answer", |it, limits| shown(it.answer(question(it), &within(limits)))),
    ("diagnose", |it, limits| shown(it.diagnose(&within(limits), &Review::new()))),
    ("explain", |it, limits| shown(it.explain(&within(limits), &Method::new()))),
    ("steps", |it, limits| shown(it.steps(&within(limits), &Method::new()).and_then(first_few))),
    ("hint", |it, limits| shown(it.hint(&within(limits), &Method::new()))),
    ("clue_parts", |it, limits| shown(it.clue_parts(&within(limits)))),
    ("game", |it, limits| {
        let mut game = Game::new(it, Board::Pairs);
        game.set_limits(limits.clone());
        game.set_assistance(Assistance::Easy)?;
        shown(Ok((game.check()?, game.hint()?)))
    }),
    ("certify and check", |it, limits| {
        let certificate = it.certify(&within(limits))?;
        shown(Ok((it.check(&certificate, &within(limits))?, certificate)))
    }),
    ("solve_independently", |it, limits| shown(it.solve_independently(2, &within(limits)))),
    ("to_dimacs", |it, limits| shown(it.to_dimacs(&within(limits)))),
    ("fingerprint", |it, limits| shown(it.fingerprint(limits))),
];
