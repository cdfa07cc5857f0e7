//! Which source files a file imports from, seen through the re-exports of `mod.rs` files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

type Segments = Vec<String>;

/// The files that define what `file` uses. Merely passing a name on with `pub use` is no use.
pub fn imported_by(file: &Path) -> BTreeSet<PathBuf> {
    let Source { imports, body } = Source::read(file);
    let words: BTreeSet<_> = body.split(|c| !is_in_name(c)).collect();
    let used = imports.into_iter().filter(|import| {
        !import.is_passed_on || import.path.last().is_some_and(|name| words.contains(&**name))
    });
    let spelled_out = body.split(|c| !is_in_name(c) && c != ':').filter(|it| it.contains("::"));
    let paths = used.map(|import| import.path).chain(spelled_out.map(segments));
    paths.filter_map(|path| definition(file, &path)).filter(|found| found != file).collect()
}

struct Import {
    path: Segments,
    is_passed_on: bool,
}

/// A file without its comments, its tests and its `mod` lines.
struct Source {
    imports: Vec<Import>,
    body: String,
}

impl Source {
    fn read(file: &Path) -> Source {
        let text = fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut lines = code.lines().map(str::trim).filter(|line| !line.starts_with("//"));
        let (mut imports, mut body) = (Vec::new(), String::new());
        while let Some(line) = lines.next() {
            let is_passed_on = line.starts_with("pub");
            let item = if is_passed_on { line.split_once(' ').unwrap().1 } else { line };
            if let Some(tree) = item.strip_prefix("use ") {
                let mut tree = tree.to_owned();
                while !tree.ends_with(';') {
                    tree += lines.next().unwrap();
                }
                let paths = spread(tree.trim_end_matches(';'));
                imports.extend(paths.iter().map(|it| Import { path: segments(it), is_passed_on }));
            } else if !item.starts_with("mod ") {
                body = body + line + "\n";
            }
        }
        Source { imports, body }
    }

    fn defines(&self, name: &str) -> bool {
        let words: Vec<_> = self.body.split(|c| !is_in_name(c)).collect();
        let kinds = ["struct", "enum", "trait", "type", "fn", "const", "static"];
        words.windows(2).any(|pair| kinds.contains(&pair[0]) && pair[1] == name)
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn segments(path: &str) -> Segments {
    let path = path.split(" as ").next().unwrap();
    path.split("::").map(str::trim).filter(|&it| it != "self").map(str::to_owned).collect()
}

/// `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`.
fn spread(tree: &str) -> Vec<String> {
    let Some((stem, branches)) = tree.split_once('{') else { return vec![tree.to_owned()] };
    let mut depth = 0;
    let branches = branches.strip_suffix('}').unwrap().split(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == ',' && depth == 0
    });
    let leaves = branches.map(str::trim).filter(|it| !it.is_empty()).flat_map(spread);
    leaves.map(|leaf| format!("{stem}{leaf}")).collect()
}

/// The file in which `path`, as `file` spells it, ends. `None` outside the file's room.
fn definition(file: &Path, path: &[String]) -> Option<PathBuf> {
    let (first, rest) = path.split_first()?;
    let module =
        if file.ends_with("mod.rs") { file.parent()?.to_owned() } else { file.with_extension("") };
    let source = super::source_folder();
    let room = source.join(file.strip_prefix(&source).ok()?.iter().next()?);
    let next = match first.as_str() {
        "crate" if room.ends_with(rest.first()?) => return within(&room, &rest[1..]),
        "crate" => return None,
        "super" => module.parent()?.to_owned(),
        child => module.join(child),
    };
    within(&next, rest)
}

fn within(module: &Path, path: &[String]) -> Option<PathBuf> {
    let candidates = [module.with_extension("rs"), module.join("mod.rs")];
    let file = candidates.into_iter().find(|candidate| candidate.exists())?;
    let Some(name) = path.first() else { return Some(file) };
    if let Some(deeper) = definition(&file, path) {
        return Some(deeper);
    }
    for Import { path: import, .. } in Source::read(&file).imports {
        let (last, stem) = import.split_last()?;
        let follow = || definition(&file, &[stem, path].concat());
        if last == name || last == "*" && follow().is_some_and(|it| Source::read(&it).defines(name))
        {
            return follow();
        }
    }
    Some(file)
}
