//! Small random puzzles that mix every construct and every kind of category.
//!
//! Most keep only the clues that a hidden filling does not break, so that one solution, several
//! and none are all common. No solver takes part.

use logigrid::{ClueId, Filling, ItemId, Options, Puzzle};

/// The most fillings that the categories may allow, to keep brute force quick.
const FILLINGS: usize = 3000;
const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
const SIGNS: [&str; 6] = ["=", "!=", "<", "<=", ">", ">="];

/// A valid puzzle of two to four rows. A seed always gives the same one.
pub(crate) fn random_puzzle(seed: u64) -> Puzzle {
    read(&random_puzzle_text(seed))
}

/// The `.lg` text of [`random_puzzle`].
pub(crate) fn random_puzzle_text(seed: u64) -> String {
    let mut writer = Writer { state: seed, ..Writer::default() };
    let frame = writer.frame();
    let wanted = writer.pick(&[2, 4, 8, 16, 24, 30]);
    let clues: Vec<_> = (1..=2 * wanted).map(|label| writer.plain_clue(label)).collect();
    let puzzle = read(&(frame.clone() + &clues.concat()));
    let hidden = writer.filling(&puzzle).evaluate(&Options::new()).unwrap();
    let first = puzzle.clues().len() - clues.len();
    let mut strays = usize::from(writer.one_in(5));
    let is_kept = |&(index, _): &(usize, String)| {
        !hidden.broken.contains(&ClueId::new(first + index)) || std::mem::take(&mut strays) > 0
    };
    let kept = clues.into_iter().enumerate().filter(is_kept).take(wanted).map(|(_, clue)| clue);
    frame + &kept.collect::<String>()
}

fn read(text: &str) -> Puzzle {
    logigrid::parse(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

#[derive(Clone, Default)]
struct Category {
    name: String,
    items: Vec<String>,
    /// The items that name a row.
    single: Vec<String>,
    /// Whether its items have numbers, and whether those are whole or mere places.
    numbered: bool,
    whole: bool,
    placed: bool,
    several: bool,
    link: bool,
}

#[derive(Default)]
struct Writer {
    state: u64,
    rows: usize,
    categories: Vec<Category>,
    /// The variables in force, which all name rows.
    variables: Vec<String>,
    doubtful: usize,
    testimony: usize,
    has_definitions: bool,
}

impl Writer {
    /// SplitMix64.
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn any_category(&mut self, wanted: impl Fn(&Category) -> bool) -> Option<Category> {
        let found: Vec<_> =
            self.categories.iter().filter(|&found| wanted(found)).cloned().collect();
        (!found.is_empty()).then(|| self.pick(&found))
    }

    /// Every line but the plain clues.
    fn frame(&mut self) -> String {
        self.rows = self.pick(&[2, 3, 3, 3, 4, 4]);
        let mut text = self.first_category();
        text += &format!("Some = {}\n", self.categories[0].items[..self.rows - 1].join(", "));
        let (mut fillings, wanted) = (1, 2 + self.below(3));
        while self.categories.len() < 2 || self.categories.len() < wanted && !self.one_in(12) {
            let (category, line, ways) = self.further_category();
            if fillings * ways <= FILLINGS {
                fillings *= ways;
                self.categories.push(category);
                text += &line;
            }
        }
        if self.one_in(3) {
            self.variables = vec!["p".into(), "q".into()];
            text += &format!("define tied(p, q): {}\n", self.statement(1));
            text += &format!("define worth(p, q): {}\n", self.number(1, None, true));
            text += "define unless(s, t): s or t\ndefine twice(n): n + n\n";
            (self.variables, self.has_definitions) = (Vec::new(), true);
        }
        text + &self.unsure_lines() + &self.goals()
    }

    fn first_category(&mut self) -> String {
        let option = self.pick(&["", "", "", " (ordered)", " (circular)"]);
        let (by_number, rows) = (self.one_in(3), self.rows);
        let name =
            |row: usize| if by_number { format!("Row[{}]", row + 1) } else { NAMES[row].into() };
        let items: Vec<String> = (0..rows).map(name).collect();
        let listed = if by_number { format!("1..{rows}") } else { items.join(", ") };
        let (numbered, placed) = (by_number || !option.is_empty(), !by_number);
        let (name, single) = ("Row".into(), items.clone());
        self.categories.push(Category {
            name,
            items,
            single,
            numbered,
            whole: true,
            placed,
            ..Category::default()
        });
        format!("Row{option}: {listed}\n")
    }

    /// A category, its line, and a bound on the ways to fill it.
    fn further_category(&mut self) -> (Category, String, usize) {
        const OPTIONS: [&str; 14] = [
            "",
            "",
            "",
            "",
            "spare",
            "repeats",
            "repeats",
            "optional",
            "optional, spare",
            "optional, repeats",
            "several",
            "several, repeats",
            "several, spare",
            "for Some",
        ];
        let (option, rows) = (self.pick(&OPTIONS), self.rows);
        let name = ["A", "B", "C"][self.categories.len() - 1].to_owned();
        let [spare, repeats, optional, several] =
            ["spare", "repeats", "optional", "several"].map(|word| option.contains(word));
        let link = self.one_in(5) && option != "for Some";
        let counted = !link && option.is_empty() && rows > 2 && self.one_in(4);
        let size = match option {
            _ if link => rows,
            _ if counted => rows - 1,
            "" => rows,
            "spare" => rows + 1,
            "optional" | "for Some" => rows - 1,
            _ => 2 + self.below(2),
        };
        let order = self.pick(&["", "", "ordered", "circular"]);
        let mut category = Category { name, several, link, ..Category::default() };
        let mut listed =
            if link { self.link_items(&mut category) } else { self.own_items(&mut category, size) };
        category.placed |= !category.numbered;
        category.numbered |= !order.is_empty();
        if !repeats {
            category.single = category.items[usize::from(counted)..].to_vec();
        }
        if counted {
            listed[0] += self.pick(&[" * 2", " * 1..2", " * 0..3"]);
        }
        let options: Vec<_> = [option, order].into_iter().filter(|word| !word.is_empty()).collect();
        let options =
            if options.is_empty() { String::new() } else { format!(" ({})", options.join(", ")) };
        let line = format!("{}{options}: {}\n", category.name, listed.join(", "));
        let ways = match (several, repeats || counted) {
            (true, true) => 1 << (size * rows),
            (false, true) => (size + usize::from(optional)).pow(rows as u32),
            (false, false) if !optional || !spare => (1..=size.max(rows)).product(),
            _ => (rows + 1).pow(size as u32),
        };
        (category, line, ways)
    }

    fn link_items(&self, category: &mut Category) -> Vec<String> {
        let source = &self.categories[0];
        let named = |item: &String| {
            format!("{}[{}]", category.name, item.trim_start_matches("Row[").trim_end_matches(']'))
        };
        category.items = source.items.iter().map(named).collect();
        (category.numbered, category.whole, category.placed) =
            (source.numbered, true, source.placed);
        vec!["of Row".into()]
    }

    fn own_items(&mut self, category: &mut Category, size: usize) -> Vec<String> {
        const QUANTITIES: [[&str; 5]; 6] = [
            ["1", "2", "3", "4", "5"],
            ["-2", "0", "1", "5", "6"],
            ["8 kg", "6 kg", "4 kg", "2 kg", "0 kg"],
            ["12am", "0:01", "12:03am", "0:04", "0:06"],
            ["1st", "2nd", "3rd", "4th", "5th"],
            ["$0.50", "$1", "$1.25", "$2.50", "$3"],
        ];
        let (kind, letter) = (self.below(12), category.name.to_lowercase());
        (category.numbered, category.whole) = (kind < 7, kind != 5);
        let mut listed = Vec::new();
        for place in 0..size {
            let name = QUANTITIES
                .get(kind)
                .map_or(format!("{letter}{place}"), |names| names[place].into());
            category.items.push(if kind < 6 {
                format!("{}[{name}]", category.name)
            } else {
                name.clone()
            });
            listed.push(if kind == 6 { format!("{name} = {}", self.below(4)) } else { name });
        }
        listed
    }

    /// Testimony and doubtful clues, which may speak of their own and each other's truth.
    fn unsure_lines(&mut self) -> String {
        self.doubtful = if self.one_in(4) { 1 + self.below(3) } else { 0 };
        self.testimony = if self.one_in(4) { 1 + self.below(3) } else { 0 };
        let mut text = String::new();
        for label in 0..self.doubtful {
            text += &format!("d{label}? {}\n", self.statement(1));
        }
        for _ in 0..self.testimony {
            text += &format!("{} says: {}\n", self.single_item(), self.statement(1));
        }
        if self.doubtful > 0 {
            text += self.pick(&[
                "false clues: 1\n",
                "false clues: 0..1\n",
                "false clues: 1..3\n",
                "tie. holds(d0) or not holds(d0)\n",
            ]);
        }
        if self.testimony > 0 {
            let kinds = self.categories.last().unwrap().items.clone();
            text += &match self.below(4) {
                0 => format!("liars. count(x: lies(x) > 0) <= {}\n", 1 + self.below(2)),
                1 if kinds.len() > 1 => format!("truthful: {}\nlying: {}\n", kinds[0], kinds[1]),
                2 => format!("lying: {}\n", kinds[0]),
                _ => format!("truthful: {}\n", kinds[0]),
            };
        }
        text
    }

    fn goals(&mut self) -> String {
        let mut text = String::new();
        while self.one_in(4) {
            let category = self.any_category(|found| !found.several).unwrap();
            text += &match self.below(3) {
                0 => format!("ask: {}\n", self.statement(1)),
                1 => format!("ask: {}\n", self.number(1, None, true)),
                _ => format!("ask: {}({})\n", category.name, self.row()),
            };
        }
        if self.one_in(3) {
            let (direction, category) = (
                self.pick(&["maximize", "minimize"]),
                self.any_category(|found| found.numbered && !found.several),
            );
            text += &format!("{direction}: {}\n", self.number(2, category.as_ref(), false));
        }
        text
    }

    fn plain_clue(&mut self, label: usize) -> String {
        let depth = self.pick(&[0, 0, 0, 1, 1, 2]);
        let wording = if self.one_in(8) { "  | So (they say), #1." } else { "" };
        format!("n{label}. {}{wording}\n", self.statement(depth))
    }

    fn single_item(&mut self) -> String {
        let category = self.any_category(|found| !found.single.is_empty()).unwrap();
        self.pick(&category.single)
    }

    /// A term that names a row.
    fn row(&mut self) -> String {
        if !self.variables.is_empty() && !self.one_in(3) {
            return self.pick(&self.variables.clone());
        }
        match self.any_category(|found| found.link && !found.several) {
            Some(link) if self.one_in(4) => format!("{}({})", link.name, self.row()),
            _ => self.single_item(),
        }
    }

    /// What can follow `subject is`: nothing that would follow one link twice.
    fn object(&mut self, subject: &str) -> String {
        loop {
            let category = self.any_category(|_| true).unwrap();
            let object = if self.one_in(4) { self.row() } else { self.pick(&category.items) };
            let (a, b) = (subject.as_bytes(), object.as_bytes());
            let is_alike = a[0] == b[0] && (a.get(1) != b.get(1) || !self.one_in(8));
            if !is_alike {
                return object;
            }
        }
    }

    /// Two rows for a definition, whose body may compare them with a link.
    fn arguments(&mut self) -> String {
        let rows = [self.variables.as_slice(), &self.categories[0].items].concat();
        self.list(2, |this| this.pick(&rows))
    }

    fn list(&mut self, length: usize, mut member: impl FnMut(&mut Self) -> String) -> String {
        (0..length).map(|_| member(self)).collect::<Vec<_>>().join(", ")
    }

    fn statement(&mut self, depth: usize) -> String {
        if depth == 0 {
            return self.atom();
        }
        let mut part = || {
            let depth = self.below(depth);
            format!("({})", self.statement(depth))
        };
        let (p, q) = (part(), part());
        match self.below(14) {
            0 => format!("not {p}"),
            1 => format!("{p} and {q}"),
            2 => format!("{p} or {q}"),
            3 => format!("{p} xor {q}"),
            4 => format!("{p} iff {q}"),
            5 => format!("if {p} then {q}"),
            6 => {
                format!("count({p}, {q}, {}) {} {}", self.atom(), self.pick(&SIGNS), self.below(3))
            }
            7 | 8 => {
                let word = self.pick(&["all", "any"]);
                self.quantified(word, |this| this.statement(depth - 1))
            }
            9 if self.has_definitions => format!("unless({p}, {q})"),
            _ => self.comparison(depth),
        }
    }

    fn quantified(&mut self, word: &str, body: impl FnOnce(&mut Self) -> String) -> String {
        let (outer, count) = (self.variables.len(), self.pick(&[1, 1, 1, 2]));
        let binders = self.list(count, |this| {
            let name = format!("x{}", this.variables.len());
            let rows = &this.categories[0].items;
            let ends = format!(" in ({}, {})", rows[0], rows[this.rows - 1]);
            let category =
                this.any_category(|found| found.single == found.items && !found.link).unwrap();
            this.variables.push(name.clone());
            name + this.pick(&["", "", "", " in Some", &ends, &format!(" in {}", category.name)])
        });
        let body = body(self);
        self.variables.truncate(outer);
        format!("{word}({binders}: {body})")
    }

    fn atom(&mut self) -> String {
        let (a, b) = (self.row(), self.row());
        let category = self.any_category(|found| !found.several).unwrap();
        let (name, length) = (&category.name, 2 + self.below(2));
        match self.below(26) {
            0..=5 => format!("{a} is {}", self.object(&a)),
            6..=8 => format!("{a} is not {}", self.object(&a)),
            9..=11 => {
                let kind = self.pick(&["one of", "exactly one of", "none of"]);
                format!("{a} is {kind} ({})", self.list(length, |this| this.object(&a)))
            }
            12 => format!("distinct({})", self.list(length, Self::row)),
            13 => format!(
                "match(({}), ({}))",
                self.list(length, Self::row),
                self.list(length, |this| this.object("-"))
            ),
            14 if !category.link => {
                format!("{name}({a}) {} {name}({b})", self.pick(&["is", "is not", "=", "!="]))
            }
            15 => format!("{name}({a}) {} {}", self.pick(&["=", "!="]), self.pick(&category.items)),
            16 if !category.link => format!("{name}({a}) is {}", self.pick(&category.items)),
            14..=17 if category.link => format!("acyclic({name})"),
            17 | 18 if self.doubtful > 0 => format!("holds(d{})", self.below(self.doubtful)),
            19 if self.has_definitions => format!("tied({})", self.arguments()),
            20 if self.testimony > 0 => {
                format!("{}({a}) = {}", self.pick(&["lies", "truths"]), self.below(2))
            }
            21..=24 if category.numbered => {
                match (self.below(5), self.pick(&SIGNS), 1 + self.below(2)) {
                    (0, sign, _) => format!("{name}({a}) {sign} {name}({b})"),
                    (1, _, amount) => format!("{name}({a}) + {amount} = {name}({b})"),
                    (2, _, amount) => format!("gap({name}, {a}, {b}) = {amount}"),
                    (3, sign, amount) => format!("offset({name}, {a}, {b}) {sign} {amount}"),
                    _ => format!("{name}({a}) < {name}({b}) <= {name}({})", self.row()),
                }
            }
            _ => self.comparison(0),
        }
    }

    fn comparison(&mut self, depth: usize) -> String {
        let first = self.any_category(|found| found.numbered && !found.several);
        let other = self.any_category(|found| found.numbered && !found.several && !found.placed);
        // Mere places may not be compared with another category's numbers.
        let second =
            if first.as_ref().is_some_and(|found| !found.placed) { other } else { first.clone() };
        let (left, sign) = (self.number(depth, first.as_ref(), false), self.pick(&SIGNS));
        let right = if self.one_in(2) {
            self.below(4).to_string()
        } else {
            self.number(0, second.as_ref(), false)
        };
        format!("{left} {sign} {right}")
    }

    /// A number that uses the values of one category at most, and is `whole` if asked.
    fn number(&mut self, depth: usize, values: Option<&Category>, whole: bool) -> String {
        if depth == 0 {
            return self.plain_number(values.filter(|found| found.whole || !whole), whole);
        }
        let form = self.below(12);
        let mut part = || format!("({})", self.number(depth - 1, values, whole || form == 3));
        let (n, m) = (part(), part());
        match form {
            0 => format!("{n} + {m}"),
            1 => format!("{n} - {m}"),
            2 => format!("{n} * {m}"),
            3 => format!("{n} % {m}"),
            4 => format!("-{n}"),
            5 => format!("abs({n} - {m})"),
            6 => format!("{}({n}, {m})", self.pick(&["min", "max"])),
            7 if self.has_definitions => format!("twice({n})"),
            8 => self.quantified("count", Self::atom),
            _ => {
                let word = self.pick(&["sum", "sum", "min", "max"]);
                self.quantified(word, |this| this.number(depth - 1, values, whole))
            }
        }
    }

    fn plain_number(&mut self, values: Option<&Category>, whole: bool) -> String {
        let (a, b, category) = (self.row(), self.row(), self.any_category(|_| true).unwrap());
        let (name, has_places) = (&category.name, category.numbered && !category.several);
        match (self.below(14), values) {
            (0..=4, Some(values)) => format!("{}({a})", values.name),
            (5, Some(values)) => self.pick(&values.items),
            (6, _) if has_places => format!("place({name}, {a})"),
            (7, _) if has_places => format!("{}({name}, {a}, {b})", self.pick(&["gap", "offset"])),
            (6..=9, _) if category.link => format!("depth({name}, {a})"),
            (8, _) if self.testimony > 0 => format!("{}({a})", self.pick(&["lies", "truths"])),
            (9, _) if self.has_definitions => format!("worth({})", self.arguments()),
            (10, _) if !whole => self.pick(&["0.5", "1.25", "2.5"]).into(),
            (10 | 11, _) => self.below(4).to_string(),
            (12, _) => format!("count({a} is {})", self.object(&a)),
            _ => format!("size({name}, {a})"),
        }
    }

    /// A random filling within the categories' bounds, with its truth values open.
    fn filling(&mut self, puzzle: &Puzzle) -> Filling {
        let mut filling = Filling::new(puzzle);
        for category in &puzzle.categories()[1..] {
            let items: Vec<_> = category.items().collect();
            let ticks = loop {
                let mut ticks: Vec<(usize, ItemId)> = Vec::new();
                for row in 0..self.rows {
                    let bounds = category.items_per_row(row);
                    let (start, count) = (
                        self.below(items.len()),
                        bounds.min + self.below(bounds.max - bounds.min + 1),
                    );
                    ticks.extend(
                        items.iter().cycle().skip(start).take(count).map(|&item| (row, item)),
                    );
                }
                let rows = |item| ticks.iter().filter(|tick| tick.1 == item).count();
                if items.iter().all(|&item| puzzle[item].rows().contains(rows(item))) {
                    break ticks;
                }
            };
            ticks.into_iter().for_each(|(row, item)| filling.set(row, item, Some(true)).unwrap());
        }
        filling.cross_the_rest();
        filling
    }
}
