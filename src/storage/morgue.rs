//! A finished run, written up for people.

use super::scores::Score;
use crate::game::Game;
use crate::text;

pub fn text(score: &Score, game: &Game, messages: &[String]) -> String {
    let view = game.view();
    let kit = view.pack.iter().map(|(_, stack)| {
        format!(
            "  {}{}\n",
            text::item_name(stack),
            if stack.is_equipped { " (in use)" } else { "" }
        )
    });
    let messages = messages.iter().map(|message| format!("  {message}\n"));

    let mut map: Vec<Vec<char>> = view.symbols().iter().map(|row| row.chars().collect()).collect();
    let items = view.items.iter().map(|item| (item.at, item.stack.kind.look().glyph));
    let monsters = view.known_monsters().map(|monster| (monster.at, monster.kind.look.glyph));
    for (at, glyph) in items.chain(monsters).chain([(view.at, '@')]) {
        map[at.y as usize][at.x as usize] = glyph;
    }
    let map = map
        .iter()
        .map(|row| format!("{}\n", String::from_iter(row).trim_end()))
        .filter(|row| row.len() > 1);

    format!(
        "Gloamkeep, {date} UTC\n\n{epitaph}\n\nMode:   {mode}\nSeed:   {seed}\nHash:   {hash}\nTurns:  {turns}\nKills:  {kills}\n\
         Health: {health}/{max_health}\n\nKit\n{kit}\nLast messages\n{messages}\nMap\n{map}",
        date = score.ended.strftime("%Y-%m-%d %H:%M"),
        epitaph = score.epitaph,
        mode = score.mode,
        seed = text::printable(&score.seed),
        hash = game.seed().hex(),
        turns = score.turns,
        kills = score.kills,
        health = view.health.current,
        max_health = view.health.max,
        kit = String::from_iter(kit),
        messages = String::from_iter(messages),
        map = String::from_iter(map),
    )
}
