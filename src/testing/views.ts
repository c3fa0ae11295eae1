// What a game with a `view` must hold to, so that what it hides stays hidden.
import type { Counted, GameEvent } from "../core/contract.ts";
import { isInputError } from "../core/errors.ts";
import type { StepResult, World } from "../core/world.ts";
import { turnSeenBy } from "../match/view.ts";
import { ensure, newWorld, throughJson, type Playthrough, type Subject } from "./playthrough.ts";

export function ensureViewsHold(subject: Subject, { orders: turns, result }: Playthrough): void {
  if (!subject.game.hidesInformation) return;
  const world = newWorld(subject, result.seed);
  for (const orders of turns) {
    const before = world.snapshot();
    const played = world.step(orders);
    for (let player = 0; player < subject.players; player++) {
      ensureSteady(subject, world, played, player);
      ensureDiscreet(subject, { before, orders, played, seed: result.seed }, player);
    }
  }
}

/** A view that keeps a memory or draws lots would differ between a match and its debugging. */
function ensureSteady(subject: Subject, world: World, played: StepResult, player: number): void {
  const look = (): string => JSON.stringify(turnSeenBy({ ...subject, player }, world, played));
  ensure(look() === look(), `Player ${player} gets two different views of turn ${world.turn}.`);
}

interface PlayedTurn {
  before: Counted;
  orders: unknown[];
  played: StepResult;
  seed: number;
}

/**
 * Plays the turn again from the player's view. An event that then fails to happen told of something
 * hidden. That is for `viewEvent` to allow, so it is a fault only where the game has none.
 */
function ensureDiscreet(subject: Subject, turn: PlayedTurn, player: number): void {
  const { game, config } = subject;
  const { events } = turn.played;
  if (game.viewEvents(events, player, config) !== events) return;
  const known = new Set(
    imaginedEvents(subject, turn, player).map((event) => JSON.stringify(event)),
  );
  const telling = events.find(
    (event) => event.player !== player && !known.has(JSON.stringify(event)),
  );
  ensure(
    !telling,
    `Player ${player} is told of ${JSON.stringify(telling)} in turn ${turn.before.turn}, which does ` +
      "not follow from its view. Give the game a viewEvent that says who learns of each event.",
  );
}

/** A view need not be a state that the rules can play, and then nothing follows from it. */
function imaginedEvents(
  { game, config, players }: Subject,
  { before, orders, seed }: PlayedTurn,
  player: number,
): readonly GameEvent[] {
  try {
    const view = throughJson(game.view(before, player, config));
    return game.restore(view, { seed, config, players }).step(orders).events;
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}
