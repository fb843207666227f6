//! What each kind of terrain is called, and what it does.

use crate::map::TileType;

pub fn terrain_rule(tile: TileType) -> (&'static str, &'static str) {
    match tile {
        TileType::Wall => ("wall", ""),
        TileType::Floor => ("floor", ""),
        TileType::Ash => ("ash", ""),
        TileType::Pedestal => ("pedestal", ""),
        TileType::ColdBrazier => ("cold brazier", ""),
        TileType::Door | TileType::OpenDoor => {
            ("door", "It blocks sight and gas, and swings shut behind you. It burns.")
        }
        TileType::Grass => (
            "tall grass",
            "In it, you are noticed at half the distance. It hides monsters too, and it burns.",
        ),
        TileType::Water => ("water", "It puts out fire, and carries lightning."),
        TileType::Chasm => (
            "chasm",
            "It swallows monsters. You would land on the next level with half your health.",
        ),
        TileType::Brazier => (
            "brazier",
            "Its light shows you to others. Walk into it to tip its coals away from you.",
        ),
        TileType::Fungus => ("glowing fungus", "Its light shows you to others. It burns."),
        TileType::FirePlate => {
            ("fire plate", "Anything that lands on it sets off a burst of flame.")
        }
        TileType::GasPlate => ("gas plate", "Anything that lands on it lets out poison gas."),
        TileType::AlarmPlate => ("alarm plate", "Anything that lands on it wakes the level."),
        TileType::Barricade => ("barricade", "Walk into it to hack it down, loudly. Or burn it."),
        TileType::Web => ("web", "It holds whoever walks in for a few turns. It burns."),
        TileType::Crystal => ("crystal", "It will soon melt."),
        TileType::Stairs => {
            ("stairs down", "There is no way back up. Hunters beside you will follow.")
        }
        TileType::Portal => ("portal", "Step in to escape with the Amulet."),
    }
}
