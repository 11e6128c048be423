//! The roles of a phrase.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Job {
    Noun,
    Is,
    IsNot,
    Name,
    Of,
    Less,
    More,
    LessBy,
    MoreBy,
    JustLess,
    JustMore,
    NextTo,
    Apart,
    Unit,
    Units,
    Row,
    Rows,
    Who,
}
