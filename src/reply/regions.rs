//! Cuts a reply at its tags: thinking, answers, and the tokens that end a turn.

use std::ops::Range;

use super::Reader;
use super::lengths::is_cut_round;

const LONGEST_TAG: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Thinking,
    Open,
    /// Between `<answer>` and `</answer>`.
    Tagged,
}

#[derive(Debug, Clone)]
pub(super) struct Region {
    pub(super) span: Range<usize>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Opens(Role),
    Closes(Role),
    /// It parts the text, and means nothing more.
    Break,
}

/// The tag that the text starts with, and its length.
fn tag(text: &str) -> Option<(Tag, usize)> {
    const CHANNELS: [(&str, Tag); 4] = [
        ("<|channel|>analysis", Tag::Opens(Role::Thinking)),
        ("<|channel|>final", Tag::Closes(Role::Thinking)),
        ("[THINK]", Tag::Opens(Role::Thinking)),
        ("[/THINK]", Tag::Closes(Role::Thinking)),
    ];
    if let Some((mark, tag)) = CHANNELS.iter().find(|(mark, _)| text.starts_with(mark)) {
        return Some((*tag, mark.len()));
    }
    let inside = text.strip_prefix(['<', '◁'])?;
    let mut letters = inside.char_indices().take(LONGEST_TAG);
    let (end, last) = letters.find(|(_, letter)| "<>▷\n".contains(*letter))?;
    let (length, inside) = (text.len() - inside.len() + end + last.len_utf8(), &inside[..end]);
    (last == '>' || last == '▷').then_some(())?;
    let name = inside.trim_matches(['|', '｜', '/', ' ']).to_lowercase().replace(['-', ' '], "_");
    let is_end = inside.starts_with('/') || name.starts_with("end_of_");
    let name = name.trim_start_matches("begin_of_").trim_start_matches("end_of_");
    let role = match name.rsplit(':').next()? {
        "think" | "thinking" | "thought" | "thoughts" | "reasoning" | "scratchpad" | "analysis" => {
            Role::Thinking
        }
        "answer" | "answers" | "final" | "final_answer" | "solution" | "box" => Role::Tagged,
        "s" if !is_end => return None,
        "s" | "turn" | "eos" | "pad" | "output" | "response" | "result" => {
            return Some((Tag::Break, length));
        }
        _ => return inside.starts_with(['|', '｜']).then_some((Tag::Break, length)),
    };
    Some((if is_end { Tag::Closes(role) } else { Tag::Opens(role) }, length))
}

impl Reader<'_> {
    /// The stretches between tags, in order. Thinking that never ends runs to the end of the reply,
    /// and thinking that never starts began with it, as where a template wrote the first tag.
    pub(super) fn regions(&self, reply: &str) -> Vec<Region> {
        let (mut regions, mut role, mut start) = (Vec::<Region>::new(), Role::Open, 0);
        let (mut has_thought, mut last_tag) = (false, 0);
        for (at, _) in reply.match_indices(['<', '◁', '[']).take_while(|_| self.may_go_on()) {
            let Some((tag, length)) = tag(&reply[at..]).filter(|_| at >= start) else { continue };
            if reply[..at].ends_with('`') && reply[at + length..].starts_with('`') {
                continue;
            }
            let (before, after) = match (role, tag) {
                (_, Tag::Opens(Role::Thinking)) => (role, Role::Thinking),
                (Role::Thinking, Tag::Closes(Role::Thinking)) => (role, Role::Open),
                (Role::Thinking, _) | (_, Tag::Break) => (role, role),
                (_, Tag::Closes(Role::Thinking)) if !has_thought => {
                    regions.iter_mut().for_each(|region| region.role = Role::Thinking);
                    (Role::Thinking, Role::Open)
                }
                // The first of two openings was only spoken of.
                (_, Tag::Opens(_)) => (Role::Open, Role::Tagged),
                (_, Tag::Closes(_)) => (role, Role::Open),
            };
            has_thought |= before == Role::Thinking;
            regions.push(Region { span: start..at, role: before });
            (role, start, last_tag) = (after, at + length, at);
        }
        if role != Role::Tagged || !is_cut_round(reply, last_tag) {
            regions.push(Region { span: start..reply.len(), role });
        }
        // "Between <answer> and </answer>" gives no answer.
        regions.retain(|region| {
            let text = reply[region.span.clone()].trim();
            !["", "and", "...", "…"].contains(&text)
        });
        regions
    }

    /// What each `\boxed{…}` in this stretch holds.
    pub(super) fn boxes(&self, reply: &str, span: Range<usize>) -> Vec<Range<usize>> {
        let (mut found, mut open) = (Vec::new(), Vec::new());
        for (at, brace) in
            reply[span.clone()].match_indices(['{', '}']).take_while(|_| self.may_go_on())
        {
            let at = span.start + at;
            if brace == "{" {
                let is_box = ["\\boxed", "\\fbox"].iter().any(|name| reply[..at].ends_with(name));
                open.push(is_box.then_some(at + 1));
            } else if let Some(Some(start)) = open.pop() {
                while found.last().is_some_and(|inner: &Range<usize>| inner.start > start) {
                    found.pop();
                }
                found.push(start..at);
            }
        }
        found
    }
}
