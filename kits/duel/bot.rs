//! A duel bot. `ergon rules duel` prints the rules and all the orders.
mod arena;
mod game;
mod json;

use arena::Turn;
use game::*;
use std::f64::consts::{PI, TAU};

fn main() {
    arena::serve(play);
}

/// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
fn play(turn: &Turn) -> Orders {
    let (me, enemy) = (&turn.state.ships[turn.player], &turn.state.ships[1 - turn.player]);
    println!("range {:.0}", range(me, enemy));
    turn.draw_line((me.x, me.y), (enemy.x, enemy.y), "orange");

    // The focused phaser is narrow, but it reaches further and hits harder.
    let weapon = (me.phaser != Phaser::Focused).then_some(Weapon::Focused);
    // Try each course against an enemy that stands still. Next, try guessing what it will do.
    let mut alternatives = Vec::new();
    for step in [Move::Stop, Move::Forward, Move::Left, Move::Right, Move::Backward] {
        for rotate in
            [Rotate::None, Rotate::SoftLeft, Rotate::SoftRight, Rotate::HardLeft, Rotate::HardRight]
        {
            let mut both = vec![Orders::default(); 2];
            both[turn.player] =
                Orders { move_: Some(step), rotate: Some(rotate), weapon, ..Orders::default() };
            alternatives.push(both);
        }
    }
    let worths = turn
        .simulate(&alternatives)
        .into_iter()
        .map(|forecast| worth(&forecast.state, turn.player));
    let (_, best) = worths.zip(&alternatives).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    best[turn.player].clone()
}

/// The phaser fires by itself at an enemy in its range and arc, so face it, and stay out of its own.
fn worth(state: &State, player: usize) -> f64 {
    let (me, enemy) = (&state.ships[player], &state.ships[1 - player]);
    let posture = 80.0 * bearing(enemy, me).min(1.5) - 40.0 * bearing(me, enemy);
    5.0 * me.shields - enemy.shields + posture - 0.3 * (range(me, enemy) - 45.0).abs()
}

fn range(a: &Ship, b: &Ship) -> f64 {
    (b.x - a.x).hypot(b.y - a.y)
}

/// How far a ship must turn to face the target, in radians.
fn bearing(ship: &Ship, target: &Ship) -> f64 {
    let direction = (target.y - ship.y).atan2(target.x - ship.x);
    ((direction - ship.heading + PI).rem_euclid(TAU) - PI).abs()
}
