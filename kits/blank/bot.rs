//! A bot for a game of your own. `ergon rules ./the-game.ts` prints the rules and all the orders.
mod arena;
mod game;
mod json;

use arena::Turn;
use game::*;
use json::Wire;

fn main() {
    arena::serve(play);
}

/// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
fn play(turn: &Turn) -> Orders {
    println!("player {} sees {}", turn.player, turn.state.write());
    Orders::default()
}
