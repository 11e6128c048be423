//! Reads a theme's entries into sections, and finds the faults that one entry shows.

use super::MOST_FAULTS;
use super::lines::{self, KEYWORDS, ThemeEntry};
use super::section::{ENGLISH, Section, Tale};
use crate::base::{Fault, FaultKind, Language, Span};
use crate::generate::PuzzleKind;
use crate::model::{CategoryDraft, ItemDraft, Phrase, caps, lookup};

const FORMAT: &str = "logigrid-theme";
const VERSION: &str = "1";
const MOST_LANGUAGES: usize = 200;

struct ThemeReader<'f> {
    kind: Option<PuzzleKind>,
    sections: Vec<Section>,
    /// Where the format is named.
    opening: Span,
    faults: &'f mut Vec<Fault>,
}

pub(super) fn theme(text: &str, faults: &mut Vec<Fault>) -> (PuzzleKind, Vec<Section>) {
    let entries = lines::entries(text);
    let opening = match check_format(entries.first()) {
        Ok(opening) => opening,
        Err(fault) => {
            faults.push(fault);
            return Default::default();
        }
    };
    let mut reader = ThemeReader { kind: None, sections: Vec::new(), opening, faults };
    for entry in &entries[1..] {
        if reader.faults.len() >= MOST_FAULTS {
            break;
        } else if let Err(fault) = reader.entry(entry) {
            reader.faults.push(fault);
        }
    }
    reader.section();
    reader.sections.iter_mut().for_each(name_the_groups);
    (reader.kind.unwrap_or_default(), reader.sections)
}

fn check_format(first: Option<&ThemeEntry<'_>>) -> Result<Span, Fault> {
    let unnamed = || format!("this is not a theme; begin it with the line `{FORMAT} {VERSION}`");
    let line = first.ok_or_else(|| Fault::new(FaultKind::Version, unnamed()))?.line;
    let (format, version) = line.first_word();
    let message = match version.text {
        _ if !format.text.eq_ignore_ascii_case(FORMAT) || version.text.is_empty() => unnamed(),
        VERSION => return Ok(line.span()),
        other => format!(
            "this release reads version {VERSION} of the theme format, and not `{other}`; install a newer one"
        ),
    };
    Err(line.fault(FaultKind::Version, message))
}

/// A group's members are names too, whether or not the `names` line repeats them.
fn name_the_groups(section: &mut Section) {
    let Some(names) = &mut section.names else { return };
    let listed: std::collections::BTreeSet<_> =
        names.items.iter().map(|item| item.name.to_string()).collect();
    let members = section.groups.iter().flat_map(|group| &group.items);
    names.items.extend(members.filter(|it| !listed.contains(it.name.as_str())).cloned());
}

fn repeated(entry: &ThemeEntry<'_>, what: &str) -> Fault {
    entry.line.fault(FaultKind::Duplicate, format!("{what} is given twice; keep one"))
}

fn too_many(entry: &ThemeEntry<'_>, most: usize) -> Fault {
    let message = format!("there are more than {most} lines of this sort; split the theme");
    entry.line.fault(FaultKind::TooLarge, message)
}

impl ThemeReader<'_> {
    /// The section that is being read. Until a language is named, it is English.
    fn section(&mut self) -> &mut Section {
        if self.sections.is_empty() {
            self.open(ENGLISH.into(), self.opening);
        }
        self.sections.last_mut().expect("one was just opened")
    }

    fn open(&mut self, language: String, span: Span) {
        self.sections.push(Section { language, span, ..Section::default() });
    }

    fn entry(&mut self, entry: &ThemeEntry<'_>) -> Result<(), Fault> {
        let Some(keyword) = entry.keyword else { return Err(unknown_keyword(entry)) };
        let takes_name =
            ["slot", "names", "group", "scale", "category", "kinds", "phrase"].contains(&keyword);
        let (words, span) = (entry.words(), entry.line.span());
        if entry.value.is_empty() {
            return Err(entry.malformed("this line has no colon"));
        } else if takes_name && entry.argument.unquoted().text.is_empty() {
            return Err(entry.malformed(&format!("a name must follow `{keyword}`")));
        } else if !takes_name && !entry.argument.text.is_empty() {
            return Err(entry.malformed(&format!("the colon must follow `{keyword}`")));
        } else if words.is_empty() && keyword != "names" {
            return Err(entry.malformed("nothing follows the colon"));
        }
        match keyword {
            "kind" => self.set_kind(entry, &words.to_lowercase())?,
            "language" => self.open_language(entry, words)?,
            "title" | "story" => {
                let tales = &mut self.section().tales;
                if tales.last().is_none_or(|it| keyword == "title" && !it.stories.is_empty()) {
                    tales.push(Tale::default());
                }
                let Tale { titles, stories } = tales.last_mut().expect("one was just added");
                if keyword == "title" { titles } else { stories }.push((words, span));
            }
            "phrase" => {
                let (category, role) = entry.argument.first_word();
                let role = role.text.split_whitespace().collect::<Vec<_>>().join(" ");
                if role.is_empty() {
                    return Err(entry.malformed("a phrase needs a category and a role"));
                } else if self.section().phrases.len() == caps::DECLARATIONS {
                    return Err(too_many(entry, caps::DECLARATIONS));
                }
                let phrase = Phrase::new(category.text, role, words);
                self.section().phrases.push(Phrase { span, ..phrase });
            }
            "remark" | "aside" if words.matches("{}").count() != 1 => {
                return Err(entry.malformed("a red herring takes `{}` exactly once"));
            }
            "remark" => self.section().remarks.push(words),
            "aside" => self.section().asides.push(words),
            _ => {
                let items = entry.items(self.faults);
                self.add_list(entry, keyword, items)?;
            }
        }
        Ok(())
    }

    fn set_kind(&mut self, entry: &ThemeEntry<'_>, name: &str) -> Result<(), Fault> {
        let kinds = PuzzleKind::ALL.iter().copied().filter(|it| it.generator().is_none());
        let unknown =
            || lookup::unknown("kind of theme", name, kinds.clone().map(|it| it.as_str()));
        let kind = kinds.clone().find(|kind| kind.as_str() == name);
        let kind = kind.ok_or_else(|| unknown().at(entry.value[0].span()))?;
        self.kind.replace(kind).map_or(Ok(()), |_| Err(repeated(entry, "the kind")))
    }

    fn open_language(&mut self, entry: &ThemeEntry<'_>, code: String) -> Result<(), Fault> {
        if self.sections.len() == MOST_LANGUAGES {
            return Err(too_many(entry, MOST_LANGUAGES));
        }
        let is_code = Language::is_code(&code);
        let is_repeated = self.sections.iter().any(|section| section.language == code);
        self.open(code, entry.line.span());
        match () {
            () if !is_code => Err(entry.malformed("a language goes by its code")),
            () if is_repeated => Err(repeated(entry, "this language")),
            () => Ok(()),
        }
    }

    fn add_list(
        &mut self,
        entry: &ThemeEntry<'_>,
        keyword: &str,
        items: Vec<ItemDraft>,
    ) -> Result<(), Fault> {
        let ordered = entry.argument.text.strip_suffix("(ordered)").filter(|_| keyword == "scale");
        let name = ordered.map_or(entry.argument, |name| entry.argument.cut(name.len(), 0).0);
        let mut pool = CategoryDraft::new(name.unquoted().text, items);
        (pool.ordered, pool.span) = (ordered.is_some(), name.span());
        let section = self.section();
        let pools = match keyword {
            "slot" => &mut section.slots,
            "group" => &mut section.groups,
            "scale" => &mut section.scales,
            "category" => &mut section.categories,
            _ => {
                let is_first = match keyword {
                    "names" => section.names.replace(pool).is_none(),
                    "kinds" => section.kinds.replace(pool).is_none(),
                    "counts" => std::mem::replace(&mut section.counts, pool.items).is_empty(),
                    _ => std::mem::replace(&mut section.borrowed, pool.items).is_empty(),
                };
                return is_first
                    .then_some(())
                    .ok_or_else(|| repeated(entry, &format!("`{keyword}`")));
            }
        };
        if pools.len() == caps::CATEGORIES {
            return Err(too_many(entry, caps::CATEGORIES));
        } else if pools.iter().any(|it| it.name.to_lowercase() == pool.name.to_lowercase()) {
            return Err(repeated(entry, &format!("the {keyword} `{}`", pool.name)));
        }
        let has_option = pool.name.ends_with(')');
        pools.push(pool);
        match has_option {
            true => Err(entry.malformed("only a scale takes an option, which is `(ordered)`")),
            false => Ok(()),
        }
    }
}

fn unknown_keyword(entry: &ThemeEntry<'_>) -> Fault {
    let Some(colon) = entry.line.text.find(':') else {
        let message = "this line opens no entry; indent it to continue the one above, or begin it with a keyword and a colon, as in `story:`";
        return entry.line.fault(FaultKind::Syntax, message);
    };
    let word = entry.line.cut(colon, 1).0.first_word().0;
    let keywords = KEYWORDS.iter().map(|&(keyword, _)| keyword);
    lookup::unknown("keyword", word.text, keywords).at(word.span())
}
