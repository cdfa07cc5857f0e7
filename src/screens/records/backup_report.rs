//! What an import has brought, with what the store took apart from what it did not.

use std::convert::Infallible;

use crate::records::PlayerId;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::RecordsContext;
use crate::store::{Added, Imported, Store};
use crate::text::Language;
use crate::workbench::Ui;

/// It is put into words only when shown, as the backup may have brought another language.
pub struct Report {
    name: String,
    imported: Imported,
    window: Option<Question<Infallible>>,
}

impl Report {
    pub fn new(name: &str, imported: Imported) -> Report {
        Report { name: name.to_owned(), imported, window: None }
    }
}

impl Screen for Report {
    type Command = ();
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<()> {
        let language = ui.language;
        let window = self.window.get_or_insert_with(|| {
            let text = in_words(&self.imported, context.store, language);
            Question::new(language.text("backup.title"), format!("{}\n\n{text}", self.name))
                .way_out(language.text("workbench.ok"))
        });
        window.is_dismissed(ui).then_some(())
    }

    fn obey(&mut self, (): (), _: &mut RecordsContext, shell: &mut Shell<()>) {
        shell.close();
    }
}

fn in_words(imported: &Imported, store: &Store, language: Language) -> String {
    let Imported { saved, waiting, left_out } = imported;
    let mut paragraphs = Vec::new();
    for (heading, added) in [("backup.imported", saved), ("backup.waiting", waiting)] {
        if !added.is_empty() {
            let lines = lines(added, store, language).join("\n- ");
            paragraphs.push(format!("{}\n- {lines}", language.text(heading)));
        }
    }
    if *left_out > 0 {
        paragraphs.push(language.format("backup.left-out", &[("count", left_out)]));
    }
    if paragraphs.is_empty() {
        return language.text("backup.nothing-new").to_owned();
    }
    paragraphs.join("\n\n")
}

fn lines(added: &Added, store: &Store, language: Language) -> Vec<String> {
    let Added {
        games,
        players,
        practice,
        preparation,
        studies,
        library_games,
        snakes,
        has_snake_results,
        has_settings,
    } = added;
    let listed = |key, mut names: Vec<&str>| {
        names.sort_by_cached_key(|name| name.to_lowercase());
        (!names.is_empty()).then(|| language.format(key, &[("names", &names.join(", "))]))
    };
    let named = |ids: &[PlayerId]| ids.iter().map(|&id| store.player_name(id, language)).collect();
    let lines = [
        (*games > 0).then(|| language.format("history.count", &[("count", games)])),
        listed("backup.players", named(players)),
        listed("backup.practice", named(practice)),
        listed("backup.preparation", named(preparation)),
        (*studies > 0).then(|| language.format("library.studied", &[("count", studies)])),
        (*library_games > 0)
            .then(|| language.format("backup.library", &[("count", library_games)])),
        listed("backup.snakes", snakes.iter().map(String::as_str).collect()),
        has_snake_results.then(|| language.text("backup.snake-results").to_owned()),
        has_settings.then(|| language.text("backup.settings").to_owned()),
    ];
    lines.into_iter().flatten().collect()
}
