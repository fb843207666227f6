//! How the run ended, over the play screen.

use crate::config::Action;
use crate::game::Outcome;
use crate::map::Rect;
use crate::picture::palette;
use crate::text;
use crate::ui::canvas::Canvas;
use crate::ui::layout::MARGIN;
use crate::ui::pen::Pen;
use crate::ui::session::Session;

/// It keeps to the top of the map, so that the last moment can still be seen.
pub fn draw(session: &Session, canvas: &mut Canvas) {
    let (view, keys, size) =
        (session.view(), &session.settings.keys, Pen::panel_size(canvas, 80, 8));
    let (x, y) =
        ((canvas.layout.map.width() - size.width).max(0) / 2, MARGIN * canvas.layout.scale);
    let mut pen = Pen::panel(canvas, Rect::with_size(x, y, size.width, size.height), MARGIN);
    match view.progress.outcome {
        Outcome::Won => pen.heading("The Amulet is yours", palette::GOLD),
        _ => pen.heading("You have died", palette::BAD),
    }
    pen.line(&text::epitaph(&view), palette::TEXT);
    pen.line(
        &format!(
            "Turns: {}   Monsters slain: {}   Mode: {}",
            view.progress.turn, view.progress.kills, view.mode.id
        ),
        palette::MUTED,
    );
    pen.write("Seed: ", palette::MUTED)
        .line(&text::printable(session.seed().text()), palette::TEXT);
    pen.end_line();
    let (restart, back) =
        if session.is_watching() { ("watch again", "quit") } else { ("new run", "menu") };
    pen.button(keys, Action::Restart, restart).button(keys, Action::History, "last messages");
    pen.button(keys, Action::Map, "map").button(keys, Action::Back, back);
}
