// What must hold of any world, after any turn.
import type { World } from "../core/world.ts";
import { ensure, numbersIn, type Subject } from "./playthrough.ts";

const TOLERANCE = 1e-6;

export function ensureBalanced(world: World): void {
  world.ledger().forEach(({ opening, closing, flows }, account) => {
    const booked = Object.values(flows).reduce((sum, flow) => sum + flow, opening);
    ensure(
      Math.abs(booked - closing) <= TOLERANCE * Math.max(1, Math.abs(opening)),
      `After turn ${world.turn}, account ${account} holds ${closing}, but its books add up to ${booked}.`,
    );
  });
}

export function ensureWithinBounds(world: World, { game, config }: Subject): void {
  const accounts = world.ledger().map(({ closing }) => ({ energy: closing, capacity: Infinity }));
  for (const { energy, capacity } of [...accounts, ...game.reserves(world.snapshot(), config)]) {
    ensure(
      energy >= 0 && energy <= capacity + TOLERANCE,
      `After turn ${world.turn}, an energy of ${energy} is outside 0 to ${capacity}.`,
    );
  }
}

export function ensureFinite(data: unknown): void {
  const bad = numbersIn(data).find(({ value }) => !Number.isFinite(value));
  ensure(!bad, `${bad?.path.join(".") ?? ""} is ${bad?.value ?? ""}.`);
}
