//! Fields that a later program has added to a record: left out for reading, put back for writing.
//!
//! All text here is RON as nanoserde writes it, on one line.

/// `text` without the field whose name is followed by the colon just before `after_colon`.
pub(crate) fn without_field(text: &str, name: &str, after_colon: usize) -> Option<String> {
    let (head, tail) = text.split_at_checked(after_colon)?;
    let before = head.strip_suffix(':')?.strip_suffix(name)?;
    let after = &tail[value_length(tail)..];
    Some([before, after.strip_prefix(',').unwrap_or(after)].concat())
}

/// Applies to `whole` the change that turned `known`, the part of it that was read, into `changed`.
/// Later fields stay in every struct, except one inside a list that has changed.
pub(crate) fn with_change(whole: &str, known: &str, changed: &str) -> String {
    if known == changed {
        return whole.to_owned();
    }
    let [Some(whole), Some(known), Some(fields)] = [whole, known, changed].map(fields_of) else {
        return changed.to_owned();
    };
    let mut text = "(".to_owned();
    for &(name, value) in &fields {
        let both = value_of(&whole, name).zip(value_of(&known, name));
        let value = both.map_or(value.into(), |(whole, known)| with_change(whole, known, value));
        text.extend([name, ":", &value, ","]);
    }
    for (name, value) in whole {
        if value_of(&known, name).or(value_of(&fields, name)).is_none() {
            text.extend([name, ":", value, ","]);
        }
    }
    text + ")"
}

fn value_of<'a>(fields: &[(&str, &'a str)], name: &str) -> Option<&'a str> {
    fields.iter().find(|field| field.0 == name).map(|field| field.1)
}

/// The names and values of a struct, or `None` for any other value.
fn fields_of(text: &str) -> Option<Vec<(&str, &str)>> {
    let mut rest = text.strip_prefix('(')?.strip_suffix(')')?;
    let mut fields = Vec::new();
    while !rest.is_empty() {
        let (field, after) = rest.split_at(value_length(rest));
        let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
        fields.push(field.split_once(':').filter(|(name, _)| is_name(name))?);
        rest = after.strip_prefix(',').unwrap_or("");
    }
    Some(fields)
}

/// How far it is to the first comma or closing bracket outside all brackets and quotes.
fn value_length(text: &str) -> usize {
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    for (place, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_quoted,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' | b',' if depth == 0 => return place,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}
