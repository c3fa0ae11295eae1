//! A salvage bot. `ergon rules salvage` prints the rules and all the orders.
mod arena;
mod game;
mod json;

use arena::Turn;
use game::*;
use std::f64::consts::TAU;

fn main() {
    arena::serve(play);
}

/// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
fn play(turn: &Turn) -> Orders {
    let (state, config) = (&turn.state, turn.config);
    let mut unclaimed: Vec<_> =
        state.asteroids.iter().filter(|rock| rock.material == Material::Vinyl).collect();
    let mut orders = Vec::new();
    for ship in state.ships.iter().filter(|ship| ship.team == turn.player as i64) {
        let order = ShipOrder { id: ship.id, ..ShipOrder::default() };
        let gap_to = |x: f64, y: f64| {
            (wrap(x - ship.x, config.world.size), wrap(y - ship.y, config.world.size))
        };
        // An empty ship goes for the nearest vinyl that no other has claimed. The rest fly home.
        unclaimed.sort_by_key(|rock| -length(gap_to(rock.x, rock.y)) as i64);
        if state.turn == 0 {
            // Only a whole asteroid comes aboard, so shrink the tank until the hold has room for one.
            let tank = (config.ship.total_capacity - config.asteroid.start_mass).max(0.0);
            orders.push(ShipOrder { fuel_capacity: Some(tank), ..order });
        } else if let Some(rock) = (ship.cargo == 0.0).then(|| unclaimed.pop()).flatten() {
            turn.draw_circle((rock.x, rock.y), 20.0, "orange");
            orders.push(steer(order, ship, gap_to(rock.x, rock.y), (rock.vx, rock.vy), config));
        } else if !ship.docked {
            // Next, try refuelling from uranium, and raising shields before an impact.
            let home = &state.stations[turn.player];
            orders.push(steer(order, ship, gap_to(home.x, home.y), (0.0, 0.0), config));
        }
    }
    Orders { ships: Some(orders) }
}

/// Turns or thrusts, since a ship cannot do both.
fn steer(
    order: ShipOrder,
    ship: &Ship,
    gap: (f64, f64),
    drift: (f64, f64),
    config: &Config,
) -> ShipOrder {
    // Aim at the first place on the target's path that the ship can reach in time.
    let place = |turns: f64| (gap.0 + drift.0 * turns, gap.1 + drift.1 * turns);
    let turns = (1..60)
        .map(f64::from)
        .find(|t| length(place(*t)) <= config.world.max_speed * t)
        .unwrap_or(60.0);
    let change = (place(turns).0 / turns - ship.vx, place(turns).1 / turns - ship.vy);
    let angle = wrap(change.1.atan2(change.0) - ship.heading, TAU);
    if length(change) * turns < 15.0 {
        order // It is on course, and drifting costs nothing.
    } else if angle.abs() < 0.2 {
        ShipOrder { thrust: Some(length(change)), ..order }
    } else {
        ShipOrder { turn: Some(angle), ..order }
    }
}

/// The shorter way round: the world wraps, as angles do.
fn wrap(value: f64, period: f64) -> f64 {
    value - period * (value / period).round()
}

fn length((x, y): (f64, f64)) -> f64 {
    x.hypot(y)
}
