//! A forage bot. `ergon rules forage` prints the rules and all the orders.
mod arena;
mod game;
mod json;

use arena::Turn;
use game::*;

/// An agent with more energy than this can afford a walk.
const WELL_FED: f64 = 60.0;
/// About how far an agent walks in a turn.
const STRIDE: f64 = 20.0;

fn main() {
    arena::serve(play);
}

/// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
fn play(turn: &Turn) -> Orders {
    let tribe = turn.player as i64;
    let cells = turn.state.cells.iter().enumerate();
    let mut wanted: Vec<_> =
        cells.filter(|(_, owner)| **owner != tribe).map(|(i, _)| centre(i, turn.config)).collect();
    let mut orders = Vec::new();

    // An agent takes each cell that it walks through, so send each to its own, a stride away.
    for agent in turn
        .state
        .agents
        .iter()
        .filter(|a| a.tribe == Some(tribe) && a.alive && a.energy > WELL_FED)
    {
        let misfit =
            |i: &usize| ((wanted[*i].0 - agent.x).hypot(wanted[*i].1 - agent.y) - STRIDE).abs();
        let Some(best) = (0..wanted.len()).min_by(|a, b| misfit(a).total_cmp(&misfit(b))) else {
            break;
        };
        // Next, try choosing walks that end near food.
        let (x, y) = wanted.remove(best);
        orders.push(AgentOrder {
            id: agent.id,
            do_: Do::Walk,
            x: Some(x),
            y: Some(y),
            target: None,
        });
        turn.draw_line((agent.x, agent.y), (x, y), "orange");
    }

    // The others are on autopilot. Thresholds this high keep them eating and resting, not wandering.
    let policy = PolicyOrder { low_energy: Some(90.0), safe_energy: Some(99.0), trips: None };
    Orders { agents: Some(orders), policy: Some(policy) }
}

fn centre(cell: usize, config: &Config) -> (f64, f64) {
    let (side, world) = (config.match_.cell_size, &config.world);
    let columns = (world.width / side).ceil() as usize;
    let middle = |index: usize, wall: f64| ((index as f64 + 0.5) * side).min(wall);
    (middle(cell % columns, world.width), middle(cell / columns, world.height))
}
