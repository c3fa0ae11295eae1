//! Ergon's protocol, one JSON object a line. You should not need to change this.
#![allow(dead_code)]

use crate::game::{Config, Orders, State};
use crate::json::{wire_struct, Json, Wire};
use std::cell::RefCell;

pub struct Turn<'a> {
    /// This bot's seat, from 0.
    pub player: usize,
    pub config: &'a Config,
    pub state: State,
    /// The first message: `players`, `limits`, `botSeed`, `params` and so on.
    pub start: &'a Json,
    /// This turn's: `events`, `rejected`, `bankMs` and so on.
    pub message: Json,
    drawings: RefCell<Vec<Json>>,
}

#[derive(Clone, Debug, Default)]
pub struct Forecast {
    pub state: State,
    pub events: Vec<Json>,
    pub rejected: Vec<Json>,
}
wire_struct!(Forecast { state: "state" false, events: "events" false, rejected: "rejected" false });

impl Turn<'_> {
    /// Plays one turn of the real rules for each alternative, which holds every player's orders.
    pub fn simulate(&self, alternatives: &[Vec<Orders>]) -> Vec<Forecast> {
        forecasts(Json::Null, alternatives)
    }

    pub fn simulate_from(&self, state: &State, alternatives: &[Vec<Orders>]) -> Vec<Forecast> {
        forecasts(state.write(), alternatives)
    }

    pub fn draw_line(&self, from: (f64, f64), (x2, y2): (f64, f64), color: &str) {
        self.draw("line", from, color, &[("x2", x2.write()), ("y2", y2.write())]);
    }

    pub fn draw_circle(&self, at: (f64, f64), radius: f64, color: &str) {
        self.draw("circle", at, color, &[("radius", radius.write())]);
    }

    pub fn draw_text(&self, at: (f64, f64), words: &str, color: &str) {
        self.draw("text", at, color, &[("text", text(words))]);
    }

    fn draw(&self, shape: &str, (x, y): (f64, f64), color: &str, more: &[(&str, Json)]) {
        let common =
            [("type", text(shape)), ("x", x.write()), ("y", y.write()), ("color", text(color))];
        let entries =
            common.iter().chain(more).map(|(key, value)| (key.to_string(), value.clone()));
        self.drawings.borrow_mut().push(Json::Object(entries.collect()));
    }
}

/// Calls `play` once a turn, until the match ends.
pub fn serve(mut play: impl FnMut(&Turn) -> Orders) {
    let start = receive();
    let (player, config) = (start.get::<i64>("player") as usize, start.get("config"));
    println!("{}", Json::object([("type", text("ready"))]));
    loop {
        let message = receive();
        if message.get::<String>("type") != "turn" {
            return;
        }
        let (state, number) = (message.get("state"), message.get("turn"));
        let turn = Turn {
            player,
            config: &config,
            state,
            start: &start,
            message,
            drawings: RefCell::default(),
        };
        let orders = play(&turn).write();
        let draw = Json::List(turn.drawings.take());
        println!("{}", Json::object([("turn", number), ("orders", orders), ("draw", draw)]));
    }
}

fn forecasts(state: Json, alternatives: &[Vec<Orders>]) -> Vec<Forecast> {
    let orders = Json::List(alternatives.iter().map(Wire::write).collect());
    let id = Json::Number(0.0);
    println!(
        "{}",
        Json::object([
            ("type", text("simulate")),
            ("id", id),
            ("state", state),
            ("orders", orders)
        ])
    );
    let answer = receive();
    if let Some(error) = answer.get::<Option<String>>("error") {
        panic!("simulate: {error}");
    }
    answer.get("results")
}

fn receive() -> Json {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("Ergon's next message");
    Json::parse(&line)
}

fn text(words: &str) -> Json {
    Json::Text(words.to_string())
}
