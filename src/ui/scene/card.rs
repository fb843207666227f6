//! Boxes over the map that explain what is on a tile or in the pack.

use crate::content::Colour;
use crate::game::{Command, Guise, Stack};
use crate::map::{Direction, Point, Rect, TileType, steps_between};
use crate::map_builder::Placement;
use crate::picture::palette;
use crate::text;
use crate::ui::canvas::Canvas;
use crate::ui::layout::MARGIN;
use crate::ui::pen::Pen;
use crate::ui::session::Session;

const COLUMNS: usize = 36;
/// Pedestals explain themselves from this many steps.
const CHOICE_STEPS: i32 = 4;

#[derive(Default)]
struct Card(Vec<(String, Colour)>);

impl Card {
    fn title(&mut self, title: &str) {
        if !self.0.is_empty() {
            self.0.push((String::new(), palette::TEXT));
        }
        self.say(&text::capitalised(title), palette::GOLD);
    }

    fn say(&mut self, words: &str, colour: Colour) {
        let lines = textwrap::wrap(words, COLUMNS).into_iter().filter(|line| !line.is_empty());
        self.0.extend(lines.map(|line| (line.into_owned(), colour)));
    }

    fn item(&mut self, stack: Stack<Guise>) {
        self.title(&text::item_name(stack));
        self.say(&text::item_rule(stack), palette::TEXT);
    }

    /// In a top corner of the map, away from `subject`. It takes no clicks, so the map can still be reached through it.
    fn draw(self, subject: Option<Point>, canvas: &mut Canvas) {
        let (size, map, scale) = (
            Pen::panel_size(canvas, COLUMNS, self.0.len()),
            canvas.layout.map,
            canvas.layout.scale,
        );
        let goes_left = subject.is_some_and(|at| canvas.camera.area(at).x1 > map.center().x);
        let x = if goes_left { MARGIN * scale } else { map.x2 - size.width - MARGIN * scale };
        let area = Rect::with_size(x, MARGIN * scale, size.width, size.height);
        canvas.frame.veil(area, palette::PANEL, 235);
        canvas.frame.outline(area, scale, palette::EDGE);
        let mut pen = Pen::new(
            canvas,
            Rect { x1: area.x1 + MARGIN * scale, y1: area.y1 + MARGIN * scale, ..area },
        );
        self.0.iter().for_each(|(line, colour)| pen.line(line, *colour));
    }
}

pub fn draw_topic_card(title: &str, words: &str, canvas: &mut Canvas) {
    let mut card = Card::default();
    card.title(title);
    card.say(words, palette::TEXT);
    card.draw(None, canvas);
}

pub fn draw_item_card(stack: Stack<Guise>, canvas: &mut Canvas) {
    let mut card = Card::default();
    card.item(stack);
    card.draw(None, canvas);
}

/// Tells whether there was anything worth saying. `shot` is what would come of the one being aimed.
pub fn draw_tile_card(
    at: Point,
    shot: Option<&str>,
    session: &Session,
    canvas: &mut Canvas,
) -> bool {
    let (view, mut card) = (&*session.view(), Card::default());
    let forecast = shot.map(String::from).or_else(|| {
        let command = match steps_between(view.at, at) {
            0 => Command::Wait,
            1 => Command::Move(Direction::towards(view.at, at)),
            _ => return None,
        };
        session.imagine(|scenario| text::harm_forecast(command, scenario))?
    });
    if let Some(forecast) = forecast.filter(|words| !words.is_empty()) {
        card.title(match view.monster_at(at) {
            _ if shot.is_some() => "this shot",
            _ if at == view.at => "if you wait",
            Some(monster) if monster.is_foe() => "if you attack",
            _ => "if you step here",
        });
        card.say(&forecast, palette::TEXT);
    }
    if let Some(monster) = view.monster_at(at) {
        card.title(&format!(
            "{} ({}/{})",
            monster.kind.name, monster.health.current, monster.health.max
        ));
        let (state, colour) = text::monster_state(monster);
        let statuses: String =
            monster.statuses.iter().map(|(status, _)| format!(", {status}")).collect();
        let memory = if view.visible.contains(at) { "" } else { " when last seen" };
        card.say(&format!("{}{statuses}{memory}.", text::capitalised(state)), colour);
        card.say(&text::monster_rules(monster, view), palette::COOL);
        let odds = session.imagine(|scenario| text::monster_odds(monster, view, scenario));
        odds.iter()
            .flatten()
            .filter(|_| monster.is_foe())
            .for_each(|line| card.say(line, palette::TEXT));
    }
    for item in view.items.iter().filter(|item| item.at == at).take(3) {
        card.item(item.stack);
        match item.placement {
            Placement::Choice(_) => card.say("Take it, and the others vanish.", palette::COOL),
            Placement::Bait => card.say("Taking it wakes the statues.", palette::BAD),
            Placement::Loose | Placement::Dropped => {}
        }
    }
    if view.amulet() == Some(at) {
        card.title("the Amulet");
        card.say(
            if view.mode.escape.is_some() {
                "Take it, and run for the portal. The Warden will wake."
            } else {
                "Step on it to win."
            },
            palette::TEXT,
        );
    }
    if view.marked.contains(&at) {
        card.title("marked");
        card.say("An attack is about to land here.", palette::BAD);
    }
    if view.hazards.fire.contains(at) {
        card.title("fire");
        card.say(
            "It sets alight whoever stands in it, and spreads through grass, wood and poison gas.",
            palette::TEXT,
        );
    }
    if let Some(cloud) = view.hazards.gas.get(at) {
        card.title("gas");
        card.say(&format!("It leaves whoever stands in it {}.", cloud.status), palette::TEXT);
    }
    if let Some((name, rule)) =
        view.tile(at).map(text::terrain_rule).filter(|(_, rule)| !rule.is_empty())
    {
        card.title(name);
        card.say(rule, palette::TEXT);
    }
    let has_content = !card.0.is_empty();
    if has_content {
        card.draw(Some(at), canvas);
    }
    has_content
}

/// Sets out the treasures nearby of which only one can be taken, or that come at a price.
pub fn draw_choices(session: &Session, canvas: &mut Canvas) {
    let view = session.view();
    let on_offer = || {
        view.items.iter().filter(|item| {
            view.tile(item.at) == Some(TileType::Pedestal) && view.visible.contains(item.at)
        })
    };
    let nearest = on_offer()
        .filter(|item| steps_between(item.at, view.at) <= CHOICE_STEPS)
        .min_by_key(|item| steps_between(item.at, view.at));
    match nearest.filter(|_| view.hunters().count() == 0).map(|item| (item.placement, item.at)) {
        Some((Placement::Bait, at)) => {
            draw_tile_card(at, None, session, canvas);
        }
        Some((choice @ Placement::Choice(_), _)) => {
            let mut card = Card::default();
            card.say("Step on one. The rest will vanish.", palette::COOL);
            for item in on_offer().filter(|item| item.placement == choice) {
                card.title(&format!(
                    "{}: {}",
                    text::item_name(item.stack),
                    bearing(item.at - view.at)
                ));
                card.say(&text::item_rule(item.stack), palette::TEXT);
            }
            card.draw(None, canvas);
        }
        _ => {}
    }
}

/// The steps that lead to an offset.
fn bearing(offset: Point) -> String {
    let arrows = |steps: i32, back, forth| {
        vec![if steps < 0 { back } else { forth }; steps.unsigned_abs() as usize]
    };
    [arrows(offset.y, "↑", "↓"), arrows(offset.x, "←", "→")].concat().join(" ")
}
