//! The conventions that a solver of the printed puzzle must be told.

use super::claim::Row;
use super::grammar::{fill, join, list, number_word};
use super::{Prose, Sentence, say};
use crate::model::phrase::Job;
use crate::model::{Bounds, Category, CategoryDraft, CategoryId, ItemId};

impl Prose<'_> {
    /// To be called once the clues are worded: a phrase that they never use needs no rule.
    pub(super) fn rules(&self) -> Vec<Sentence> {
        if let Some(translator) = self.translator() {
            return translator.rules().into_iter().map(|rule| self.closed(rule)).collect();
        }
        let puzzle = self.puzzle;
        let mut rules = self.shape();
        rules.extend(self.groups_in_use());
        rules.extend(puzzle.categories().iter().flat_map(|category| self.order(category)));
        if self.may_coincide() {
            let same = "two descriptions in one clue may be the same ";
            rules.push(say![same, &self.row, ", unless the clue says otherwise"]);
        }
        if self.may_lack() {
            rules.push(say![
                "a statement about something that does not exist, such as an unused item's ",
                &self.row,
                ", is false, and its denial is true",
            ]);
        }
        rules.extend(self.honesty());
        rules.extend(self.doubt());
        rules.into_iter().map(|rule| self.closed(rule)).collect()
    }

    /// How many rows there are, and how they take their items.
    fn shape(&self) -> Vec<Sentence> {
        let (puzzle, stated) = (self.puzzle, &self.puzzle.draft().categories);
        let count = match puzzle.row_count() {
            1 => format!("there is one {}", self.row),
            count => format!("there are {} {}", number_word(count), self.rows),
        };
        if let [_, category] = puzzle.categories()
            && let Some(kinds) = self.kinds(category.id())
            && let bounded = stated[1].items.iter().filter(|item| item.rows.is_some()).count()
            && (bounded == kinds.len() || bounded == 0 && stated[1].repeats)
        {
            let opening = say![count, ". Each is either ", join(kinds, ", ", " or ")];
            return match bounded {
                0 => vec![opening, "any number of them may be of each kind, or none".into()],
                _ => [opening]
                    .into_iter()
                    .chain(category.items().map(|it| self.headcount(it)))
                    .collect(),
            };
        }
        let categories = puzzle.categories().iter().zip(stated);
        let exceptions: Vec<_> =
            categories.flat_map(|(category, stated)| self.sizes(category, stated)).collect();
        let opening = say![
            count,
            if exceptions.is_empty() { ". Each" } else { ". Unless a rule says otherwise, each" },
            " goes with exactly one item of every category, and each item is used exactly once",
        ];
        [opening].into_iter().chain(exceptions).collect()
    }

    /// "there are two women (Ada and Mei) and three men (…)", if a clue speaks of them so.
    fn groups_in_use(&self) -> Option<Sentence> {
        let mut variants = self.puzzle.clues().filter_map(|clue| self.variant_in_use(clue));
        variants.find(|variant| variant.names_group)?;
        let groups = self.groups_of_rows()?.into_iter().map(|(name, members)| {
            let names = list(members.iter().map(|&item| self.bare(item)));
            say![number_word(members.len()), " ", name, " (", names, ")"]
        });
        Some(say!["there are ", list(groups)])
    }

    /// "exactly two suspects are guilty".
    fn headcount(&self, kind: ItemId) -> Sentence {
        let Bounds { min, max, .. } = self.puzzle[kind].rows();
        let count = match max {
            0 => "no".into(),
            _ if min == max => format!("exactly {}", number_word(max)),
            _ if min > 0 && min + 1 == max => {
                format!("{} or {}", number_word(min), number_word(max))
            }
            _ => format!("from {} to {}", number_word(min), number_word(max)),
        };
        match max == 0 || (min, max) == (1, 1) {
            true => {
                say![count, " ", &self.row, " ", self.attribute(kind, self.slot(kind), true, true)]
            }
            false => say![count, " ", &self.rows, " are ", self.kind_of_many(kind)],
        }
    }

    fn sizes(&self, category: &Category, stated: &CategoryDraft) -> Vec<Sentence> {
        let a_row = fill("a {}", &say![&self.row]);
        let (mut rules, mut headcounts) = (Vec::<Sentence>::new(), Vec::new());
        if stated.repeats {
            rules.push("an item may be used any number of times, or not at all".into());
        } else if stated.spare {
            rules.push("an item may go unused".into());
        }
        for item in category.items().zip(&stated.items).filter(|(_, stated)| stated.rows.is_some())
        {
            if self.kinds(category.id()).is_some() {
                headcounts.push(self.headcount(item.0));
                continue;
            }
            let times = match self.puzzle[item.0].rows() {
                Bounds { max: 0, .. } => "by none".into(),
                Bounds { min: 1, max: 1, .. } => "exactly once".into(),
                Bounds { min, max, .. } if min == max => format!("exactly {min} times"),
                Bounds { min, max, .. } => format!("from {min} to {max} times"),
            };
            rules.push(say![self.bare(item.0), " is used ", times]);
        }
        if stated.several {
            rules.push(say![a_row, " may have any number of items, or none"]);
        } else if stated.optional {
            rules.push(say![a_row, " may have no item"]);
        }
        if stated.rows.is_some() {
            let rows = self.puzzle[CategoryId::ROWS].items();
            let taking_part = rows.filter(|row| category.items_per_row(row.index()).max > 0);
            let names = list(taking_part.map(|row| self.noun(&Row::Item(row))));
            rules.push(say!["none but ", names, " can have an item"]);
        }
        rules
            .into_iter()
            .map(|rule| say!["in ", category.name(), ", ", rule])
            .chain(headcounts)
            .collect()
    }

    fn order(&self, category: &Category) -> Vec<Sentence> {
        let voice = self.voice(category.id());
        let (first, last) = (category.item_at(0), category.item_at(category.item_count() - 1));
        let mut rules = Vec::new();
        if category.is_circular() {
            rules.push(say![self.bare(first), " follows ", self.bare(last), " round the circle"]);
        }
        let is_default = |job| voice.is_lined_up && job != Job::Apart;
        let needs_rule = |(job, text): &&(Job, String)| {
            !is_default(*job) && !self.speaks_for_itself(category, *job, text)
        };
        for (job, text) in voice.said().filter(needs_rule) {
            let meaning = self.meaning_of(category.id(), *job);
            rules.push(format!("\"{}\" means {meaning}", text.replace("{}", "...")).into());
        }
        let ends = self.runs_from_the_left(category).then(|| {
            say![
                self.label(first),
                " is at the left end and ",
                self.label(last),
                " at the right end"
            ]
        });
        ends.into_iter()
            .chain(rules.into_iter().map(|rule| say!["in ", category.name(), ", ", rule]))
            .collect()
    }

    fn honesty(&self) -> Vec<Sentence> {
        let puzzle = self.puzzle;
        let mut rules: Vec<_> =
            puzzle.honesty().map(|(item, truth)| self.habit(item, truth)).collect();
        if self.has_free_speakers() {
            let who = if rules.is_empty() { "a speaker" } else { "anyone else" };
            rules.push(say![who, " may say true things, false things or both"]);
        }
        rules
    }

    fn doubt(&self) -> Option<Sentence> {
        let Bounds { min, max, .. } = self.puzzle.false_clues()?;
        let count = match min == max {
            true => format!("exactly {min}"),
            false => format!("from {min} to {max}"),
        };
        let verb = if (min, max) == (1, 1) { "is" } else { "are" };
        Some(format!("{count} of the clues marked \"(may be false)\" {verb} false").into())
    }
}
