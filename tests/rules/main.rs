//! The rules, as small scenes drawn in ASCII. `scene` explains how to read one.
//!
//! Only `whole_games`, `random_play` and `foresight` use the shipped content, so rebalancing breaks no scene.

mod scene;
mod story;

mod auto_moves;
mod cause_and_knowledge;
mod composing;
mod effects;
mod fire_and_gas;
mod foresight;
mod gear;
mod items;
mod monster_attacks;
mod monster_bodies;
mod monster_moves;
mod no_free_wins;
mod random;
mod random_play;
mod run;
mod stealth;
mod tactics;
mod terrain;
mod whole_games;
