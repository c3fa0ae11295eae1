import { duel } from "../game.ts";

const ship = (changes = {}) => ({
  x: 0,
  y: 0,
  heading: 0,
  shields: 100,
  energy: 100,
  phaser: "wide",
  phaserCooldown: 0,
  ...changes,
});

export const torpedo = (changes = {}) => ({
  id: 0,
  owner: 0,
  x: 0,
  y: 0,
  heading: 0,
  energy: 40,
  ...changes,
});

/** Plays one turn. The enemy is far away unless it is placed. `seen[k]` is the state after sub-step k. */
export function play({
  own = {},
  enemy = {},
  torpedoes = [],
  blasts = [],
  orders = {},
  enemyOrders = {},
  config = {},
}) {
  const ships = [ship(own), ship({ y: -280, ...enemy })];
  const world = duel.restore({ turn: 5, ships, torpedoes, blasts }, { seed: 1, config });
  const seen = [world.snapshot()];
  const { events, rejected } = world.step([orders, enemyOrders], {
    watch: () => seen.push(world.snapshot()),
  });
  const state = world.snapshot();
  const eventsOf = (type) => events.filter((event) => event.type === type);
  return { world, state, own: state.ships[0], enemy: state.ships[1], seen, eventsOf, rejected };
}
