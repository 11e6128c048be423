//! From a puzzle's formulas to the nodes that the techniques work on.

use super::node::{Among, Claim, Confined, Goal, Honest, Match, Node, Prepared, Program, Reading};
use super::parts::{as_mark, counts};
use super::sheet::{Count, MarkSheet, ROWS};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, Sort};
use crate::model::formula::{Body, Statement, Term, Who};
use crate::model::{CategoryId, Clue, ClueId, Comparator, ItemId, Mark, Puzzle, Role};
use crate::steps::{Fact, Tally, Technique};

/// What tells one table from another: category, ruler, whether unsigned, comparator and amount.
pub(super) type TableKey = (CategoryId, u8, bool, Comparator, i64);

pub(super) struct Preparer<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) program: &'a mut Program,
    pub(super) sheet: &'a mut MarkSheet,
    pub(super) meter: &'a mut Meter,
    pub(super) tables: FastMap<TableKey, usize>,
    /// The index of each count of marks, by its sorted marks.
    pub(super) counts: FastMap<Vec<Mark>, usize>,
}

impl Program {
    /// Prepares every clue, and enters the counts that they speak of on the blank sheet.
    pub(super) fn new(
        puzzle: &Puzzle,
        sheet: &mut MarkSheet,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let (items, categories) = (0..sheet.item_count(), 0..sheet.category_count());
        let lines = items.clone().flat_map(|item| categories.clone().map(move |at| (item, at)));
        let is_tight = |&(item, category): &(usize, usize)| {
            let line = sheet.line(item, category);
            line.open > 0 && (line.max == 0 || line.min >= line.open)
        };
        let is_loose = |&item: &usize| !sheet.line(item, sheet.category(item)).visible;
        let is_exclusive = |at: usize| {
            !puzzle.categories()[at].is_several()
                && sheet.items(at).all(|item| sheet.names_row(item))
        };
        let mut program = Self {
            puzzle: puzzle.clone(),
            nodes: vec![Node::True],
            confined: vec![None],
            implied: FastMap::default(),
            totals: FastMap::default(),
            varieties: FastMap::default(),
            groupings: FastMap::default(),
            tables: Vec::new(),
            clues: Vec::with_capacity(puzzle.clues().len()),
            frame: Vec::new(),
            counted: Vec::new(),
            kinds: Vec::new(),
            tight_lines: lines.filter(is_tight).collect(),
            loose_items: items.filter(is_loose).collect(),
            exclusive: categories.clone().map(is_exclusive).collect(),
            has_unseen_links: false,
            has_equations: false,
            equations: FastMap::default(),
        };
        let mut preparer = Preparer::new(puzzle, &mut program, sheet, meter);
        for clue in puzzle.clues() {
            let prepared = preparer.clue(clue)?;
            preparer.program.clues.push(prepared);
        }
        preparer.frame();
        preparer.enter_gaps();
        Ok(program)
    }
}

/// The marks that a count counts, sorted, if it counts nothing else.
pub(super) fn counted_marks(members: &[Statement]) -> Option<Vec<Mark>> {
    let open = members.iter().filter(|member| **member != Statement::Constant(false));
    let mut marks = open.map(as_mark).collect::<Option<Vec<_>>>()?;
    marks.order();
    Some(marks).filter(|marks| !marks.is_empty())
}

impl<'a> Preparer<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        program: &'a mut Program,
        sheet: &'a mut MarkSheet,
        meter: &'a mut Meter,
    ) -> Self {
        Self {
            puzzle,
            program,
            sheet,
            meter,
            tables: FastMap::default(),
            counts: FastMap::default(),
        }
    }

    fn clue(&mut self, clue: Clue<'_>) -> Result<Prepared, Halt> {
        let (id, mut prepared) = (clue.id(), Prepared::default());
        let statement = match clue.body() {
            Body::Statement(statement) => statement,
            Body::Rule(rule, terms) => {
                let reads =
                    terms.iter().map(|term| self.reading(term)).collect::<Result<_, _>>()?;
                let claim = self.add(Node::Rule(rule.clone(), reads));
                let goals = vec![Goal::new(claim, Some(id), 0..0)];
                return Ok(Prepared { goals, parts: vec![claim], ..prepared });
            }
        };
        prepared.counts = self.enter_counts(clue, statement);
        for (part, truth) in statement.conjuncts() {
            prepared.parts.push(self.claim(part)?.is(truth));
        }
        if clue.role() == Role::Plain {
            for (index, &part) in prepared.parts.iter().enumerate() {
                let mut keep =
                    |claim| prepared.goals.push(Goal::new(claim, Some(id), index..index + 1));
                self.program.conjuncts(part, &mut keep);
            }
            let own = prepared.goals.len();
            self.add_viewpoints((id, statement), &mut 0, &mut prepared.goals)?;
            if prepared.goals.len() > own {
                for goal in &mut prepared.goals[..own] {
                    goal.instance = Some((goal.parts.start, CategoryId::ROWS));
                }
            }
            prepared.goals.iter().try_for_each(|goal| self.enter_groups(goal.claim))?;
            prepared.rolls = self.rolls(statement);
            return Ok(prepared);
        }
        let whole = self.all(prepared.parts.clone());
        prepared.statement = Some(whole);
        prepared.goals.push(Goal::new(self.add(Node::Said(id, whole)), Some(id), 0..0));
        if let Role::Testimony(speaker) = clue.role() {
            let mut suits = Vec::new();
            for (kind, truthful) in self.puzzle.honesty() {
                let is_kind = self.has(&Who::Item(speaker), kind);
                let (speaker, kind) = (speaker.index(), kind.index());
                let honest =
                    self.add(Node::Honest(Honest { clue: id, speaker, kind, is_kind, truthful }));
                self.program.frame.push(Goal::new(honest, None, 0..0));
                suits
                    .push(self.any(vec![is_kind.is(false), whole.is(truthful)], Technique::IfThen));
            }
            prepared.voice = (!suits.is_empty()).then(|| self.all(suits));
        }
        Ok(prepared)
    }

    fn enter_counts(&mut self, clue: Clue<'_>, statement: &Statement) -> Vec<(usize, bool)> {
        let (mut all, mut uses) = (Vec::new(), Vec::new());
        counts(statement, &mut all);
        let is_conditional = !all.is_empty()
            && (clue.role() != Role::Plain
                || statement.conjuncts().iter().any(|(part, _)| {
                    let mut inside = Vec::new();
                    counts(part, &mut inside);
                    !inside.is_empty() && !matches!(part, Statement::Compare(..))
                }));
        for (index, members) in all.into_iter().enumerate() {
            let Some(marks) = counted_marks(members) else { continue };
            let count = self.counts.get(&marks).copied().unwrap_or(self.sheet.counts.len());
            if count == self.sheet.counts.len() {
                let (tally, size) =
                    (Tally { clue: clue.id(), index: index as u32 }, marks.len() as u32);
                self.sheet.counts.push(Count { tally, size, min: 0, max: size });
                let claims = marks.iter().map(|&mark| self.mark(mark)).collect();
                self.program.counted.push(claims);
                self.counts.insert(marks, count);
            }
            uses.push((count, is_conditional));
        }
        uses
    }

    /// The `false clues` line, and the bounds on the kinds of speaker.
    fn frame(&mut self) {
        let puzzle = self.puzzle;
        if let Some(bounds) = puzzle.false_clues() {
            let doubtful = puzzle.clues().filter(|clue| clue.role() == Role::Doubtful);
            let members = doubtful.map(|clue| self.truth(clue.id()).is(false)).collect();
            let claim = self.among(members, bounds.min, bounds.max, Technique::Quota, None);
            self.program.frame.push(Goal::new(claim, None, 0..0));
        }
        let decides = |item: &ItemId| {
            puzzle.honesty().any(|(kind, _)| puzzle[kind].category() == puzzle[*item].category())
        };
        for item in (puzzle.row_count()..puzzle.items().len()).map(ItemId::new).filter(decides) {
            let rows = self.sheet.items(ROWS).map(|row| Who::Item(ItemId::new(row)));
            let (members, bounds) =
                (rows.map(|row| self.has(&row, item)).collect(), puzzle[item].rows());
            let claim = self.among(members, bounds.min, bounds.max, Technique::Quota, None);
            self.program.kinds.push(claim);
        }
    }

    fn reading(&mut self, term: &Term) -> Result<Reading, Halt> {
        Ok(match term {
            Term::Statement(statement) => Reading::Claim(self.claim(statement)?),
            Term::Item(category, who) => Reading::Item(category.index(), who.clone()),
            Term::Number(number, scale) => Reading::Amount(self.amount(number)?, *scale),
        })
    }

    pub(super) fn add(&mut self, node: Node) -> Claim {
        self.program.has_unseen_links |= matches!(node, Node::Has(..) | Node::SameRow(..));
        let confined = self.confinement(&node);
        self.program.confined.push(confined);
        self.program.nodes.push(node);
        Claim { node: self.program.nodes.len() as u32 - 1, holds: true }
    }

    fn confinement(&self, node: &Node) -> Option<Confined> {
        let (item, category, places) = match node {
            Node::Within(category, Who::Item(item), allowed) => {
                let places = (0..allowed.len()).filter(|&place| allowed[place]);
                (item.index(), *category, places.collect::<Vec<_>>())
            }
            Node::Among(among) if among.is_any() => {
                let (item, options) = among.options.as_ref()?;
                let category = self.sheet.category(*options.first()?);
                let values = self.sheet.items(category);
                let place = |it: &usize| values.contains(it).then(|| it - values.start);
                (*item, category, options.iter().map(place).collect::<Option<_>>()?)
            }
            _ => return None,
        };
        self.sheet.is_simple(item, category).then(|| Confined {
            item,
            category,
            places: places.iter().fold(0, |all, at| all | 1 << at),
        })
    }

    pub(super) fn truth(&mut self, clue: ClueId) -> Claim {
        self.add(Node::Truth(clue))
    }

    pub(super) fn claims(&mut self, statements: &[Statement]) -> Result<Vec<Claim>, Halt> {
        statements.iter().map(|statement| self.claim(statement)).collect()
    }

    pub(super) fn claim(&mut self, statement: &Statement) -> Result<Claim, Halt> {
        self.meter.charge(1)?;
        match statement {
            Statement::Not(inner) => self.claim(inner).map(|claim| claim.is(false)),
            Statement::All(parts) => {
                let mut claims = Vec::with_capacity(parts.len());
                for part in parts {
                    // Most cases of a quantifier fail at their first condition.
                    match self.claim(part)? {
                        claim if claim == Claim::TRUE.is(false) => return Ok(claim),
                        claim => claims.push(claim),
                    }
                }
                Ok(self.all(claims))
            }
            Statement::Any(parts) => {
                self.claims(parts).map(|parts| self.any(parts, Technique::EitherOr))
            }
            Statement::ExactlyOne(parts) => {
                self.claims(parts).map(|parts| self.among(parts, 1, 1, Technique::EitherOr, None))
            }
            Statement::Iff(pair) => {
                self.claims(&pair[..]).map(|it| self.add(Node::Iff([it[0], it[1]])))
            }
            Statement::If(pair) => match self.claim(&pair[0])?.is(false) {
                Claim::TRUE => Ok(Claim::TRUE),
                unless => {
                    self.claim(&pair[1]).map(|it| self.any(vec![unless, it], Technique::IfThen))
                }
            },
            Statement::Compare(comparator, sides) => self.compare(statement, *comparator, sides),
            Statement::SameItem(first, a, second, b) => self.same_item((*first, a), (*second, b)),
            Statement::Constant(truth) => Ok(Claim::TRUE.is(*truth)),
            Statement::Has(who, item) => Ok(self.has(who, *item)),
            Statement::SameRow(a, b) => Ok(self.is(a, b)),
            Statement::Distinct(rows) => Ok(self.distinct(rows)),
            Statement::Match(rows, options) => Ok(self.matching(rows, options)),
            Statement::Holds(clue) => Ok(self.truth(*clue)),
            Statement::Acyclic(category) => Ok(self.add(Node::Acyclic(category.index()))),
        }
    }

    /// A mark of which one item names a row.
    fn mark(&mut self, mark: Mark) -> Claim {
        let (row, item) =
            if self.puzzle[mark.a].names_row() { (mark.a, mark.b) } else { (mark.b, mark.a) };
        self.has(&Who::Item(row), item).is(mark.together)
    }

    pub(super) fn has(&mut self, who: &Who, item: ItemId) -> Claim {
        match who {
            Who::Item(a) if self.sheet.has_cell(a.index(), item.index()) => {
                self.add(Node::Cell(a.index(), item.index()))
            }
            Who::Item(a) if *a == item => self.names_row(who),
            Who::Item(a) if self.sheet.crossed(a.index(), item.index()) => Claim::TRUE.is(false),
            Who::Link(category, inner)
                if self.puzzle[*category].source() == Some(self.puzzle[item].category()) =>
            {
                self.has(inner, self.puzzle[*category].item_at(self.puzzle[item].index()))
            }
            _ => self.add(Node::Has(who.clone(), item.index())),
        }
    }

    pub(super) fn is(&mut self, a: &Who, b: &Who) -> Claim {
        match (a, b) {
            (who, Who::Item(item)) | (Who::Item(item), who) => self.has(who, *item),
            _ => self.add(Node::SameRow(a.clone(), b.clone())),
        }
    }

    /// The term has a value.
    pub(super) fn names_row(&mut self, who: &Who) -> Claim {
        let ways = match who {
            _ if self.puzzle.always_names_row(who) => return Claim::TRUE,
            Who::Item(_) => {
                self.puzzle[CategoryId::ROWS].items().map(|row| self.has(who, row)).collect()
            }
            Who::Link(category, inner) => {
                self.puzzle[*category].items().map(|item| self.has(inner, item)).collect()
            }
        };
        self.any(ways, Technique::EitherOr)
    }

    fn distinct(&mut self, rows: &[Who]) -> Claim {
        let mut claims: Vec<_> = rows.iter().map(|who| self.names_row(who)).collect();
        claims.extend(pairs(rows).map(|(a, b)| self.is(a, b).is(false)));
        self.all(claims)
    }

    fn matching(&mut self, rows: &[Who], options: &[Who]) -> Claim {
        let (puzzle, size) = (self.puzzle, rows.len());
        let cells = rows.iter().flat_map(|row| options.iter().map(move |option| (row, option)));
        let links: Vec<_> = cells.map(|(row, option)| self.is(row, option)).collect();
        let is_row = |who: &Who| who.item().is_none_or(|item| puzzle[item].names_row());
        let exclusive = pairs(options).all(|(a, b)| {
            is_row(a) && is_row(b) || b.item().is_some_and(|item| !puzzle.may_share_row(a, item))
        });
        let most = if exclusive { 1 } else { size };
        let of_rows = links.chunks(size).map(<[_]>::to_vec);
        let of_options =
            (0..size).map(|option| links[option..].iter().step_by(size).copied().collect());
        let lines = of_rows
            .chain(of_options)
            .map(|line| self.among(line, 1, most, Technique::Pairs, None))
            .collect();
        let apart = pairs(rows).chain(pairs(options)).filter(|(a, b)| is_row(a) && is_row(b));
        let apart =
            apart.filter_map(|(a, b)| Some((a.item()?.index(), b.item()?.index()))).collect();
        let distinct = self.distinct(rows);
        self.add(Node::Match(Match { size, links, distinct, apart, lines, exclusive }))
    }

    pub(super) fn all(&mut self, parts: Vec<Claim>) -> Claim {
        self.any(parts.into_iter().map(|part| part.is(false)).collect(), Technique::EitherOr)
            .is(false)
    }

    fn any(&mut self, parts: Vec<Claim>, technique: Technique) -> Claim {
        if parts.contains(&Claim::TRUE) {
            return Claim::TRUE;
        }
        let flattened = |keeps_groups: bool| {
            let mut members = Vec::with_capacity(parts.len());
            for &part in &parts {
                let is_group = self.program.confined[part.node as usize].is_some();
                match self.program.node(part) {
                    Node::True => {}
                    Node::Among(inner)
                        if part.holds
                            && inner.is_any()
                            && inner.technique == technique
                            && !(keeps_groups && is_group) =>
                    {
                        members.extend(&inner.members);
                    }
                    _ => members.push(part),
                }
            }
            members
        };
        // "Is a woman" stays one member, unless all the others are options of the same row.
        let members = Some(flattened(false)).filter(|all| self.options(all).is_some());
        let members = members.unwrap_or_else(|| flattened(true));
        match members[..] {
            [] => Claim::TRUE.is(false),
            [only] => only,
            _ => self.among(members, 1, usize::MAX, technique, None),
        }
    }

    pub(super) fn among(
        &mut self,
        mut members: Vec<Claim>,
        min: usize,
        max: usize,
        technique: Technique,
        count: Option<usize>,
    ) -> Claim {
        members.retain(|&member| member != Claim::TRUE.is(false));
        let max = max.min(members.len());
        if min > max {
            return Claim::TRUE.is(false);
        }
        let options = self.options(&members);
        self.add(Node::Among(Among { members, min, max, technique, options, count }))
    }

    /// Where the claims are ticks of one item that names a row: it, and the other item of each.
    fn options(&self, members: &[Claim]) -> Option<(usize, Vec<usize>)> {
        let tick = |&member: &Claim| {
            self.program.as_fact(member).and_then(Fact::as_mark).filter(|it| it.together)
        };
        members.iter().map(tick).collect::<Option<Vec<_>>>().and_then(|ticks| {
            let is_subject = |&item: &ItemId| {
                self.puzzle[item].names_row() && ticks.iter().all(|it| it.a == item || it.b == item)
            };
            let subject = ticks.first().into_iter().flat_map(|it| [it.a, it.b]).find(is_subject)?;
            let other = |it: &Mark| if it.a == subject { it.b.index() } else { it.a.index() };
            Some((subject.index(), ticks.iter().map(other).collect()))
        })
    }
}

/// Each two members of a list, once.
pub(super) fn pairs<T>(list: &[T]) -> impl Iterator<Item = (&T, &T)> {
    list.iter().enumerate().flat_map(|(at, a)| list[at + 1..].iter().map(move |b| (a, b)))
}
