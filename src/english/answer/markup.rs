//! Takes off what only dresses an answer: LaTeX, ruled boxes, words that are struck out.

/// The reply with its tables in Markdown, whatever they were drawn in.
pub(super) fn plain(reply: &str) -> String {
    let unboxed = reply.chars().map(|mark| match mark {
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '-',
        other => other,
    });
    let reply: String = unboxed.collect();
    let lines = reply.split('\n').map(|line| {
        let parts: Vec<_> = line.split("~~").collect();
        if parts.len() % 2 == 1 { parts.into_iter().step_by(2).collect() } else { line.to_string() }
    });
    without_latex(&lines.collect::<Vec<_>>().join("\n"))
}

fn without_latex(reply: &str) -> String {
    const WRAPPERS: [&str; 6] =
        ["\\text{", "\\textbf{", "\\textit{", "\\mathrm{", "\\mathbf{", "\\boxed{"];
    let (mut plain, mut rest, mut in_table) = (String::new(), reply, false);
    // For each open brace, whether it is a wrapper's.
    let mut open = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let starts = |marks: &[&str]| {
            marks.iter().find(|&mark| rest.starts_with(mark)).map(|mark| mark.len())
        };
        let length = if let Some(length) = starts(&WRAPPERS) {
            open.push(true);
            length
        } else if starts(&["\\begin{array}", "\\begin{tabular}", "\\end{array}", "\\end{tabular}"])
            .is_some()
        {
            in_table = rest.starts_with("\\begin");
            let groups = 1 + usize::from(in_table);
            rest.split_inclusive('}').take(groups).map(str::len).sum()
        } else if in_table && let Some(length) = starts(&["\\hline", "\\\\", "\n", "&"]) {
            plain += match &rest[..length] {
                "\\\\" => "\n",
                "&" => "|",
                _ => " ",
            };
            length
        } else {
            open.extend((letter == '{').then_some(false));
            if letter != '}' || open.pop() != Some(true) {
                plain.push(letter);
            }
            letter.len_utf8()
        };
        rest = &rest[length..];
    }
    plain
}
