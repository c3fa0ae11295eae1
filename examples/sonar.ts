import { defineGame, type Encoding, type Shape } from "ergon-arena";
import * as z from "zod";

const config = z.strictObject({
  turns: z.number().int().min(1).max(1000).default(30),
  battery: z.number().min(0).max(1000).default(12),
  sea: z.number().min(1).max(1000).default(10),
});

/** In a player's view the rival is null, unless a ping has just shown it. */
const submarine = z.object({ x: z.number(), energy: z.number() }).nullable();

const state = z.object({
  turn: z.number().int(),
  pinged: z.boolean(),
  submarines: z.array(submarine).length(2),
  hits: z.array(z.number()).length(2),
});

const orders = z.strictObject({
  sail: z.number().min(-3).max(3).optional().describe("How far to sail; negative is left."),
  fire: z.number().optional().describe("Where a torpedo is to burst."),
  ping: z.boolean().optional().describe("Shows both submarines to both players."),
});

const TORPEDO_COST = 4;

interface SonarEvent {
  type: "sail" | "hit";
  substep: number;
  player: number;
  x?: number;
}

const SAILS = { left: -1, stay: 0, right: 1 };

const encoding: Encoding<z.infer<typeof config>, z.infer<typeof state>, z.infer<typeof orders>> = {
  version: 1,
  features: () => [
    { name: "place", min: 0, max: 1 },
    { name: "energy", min: 0, max: 1 },
    { name: "rivalSeen", min: 0, max: 1 },
    { name: "rivalOffset", min: -1, max: 1 },
  ],
  observe({ submarines }, { player, config: { sea, battery } }) {
    const { x = 0, energy = 0 } = submarines[player] ?? {};
    const rival = submarines[1 - player];
    return [x / sea, energy / (battery || 1), rival ? 1 : 0, rival ? (rival.x - x) / sea : 0];
  },
  actions: () => [
    { name: "sail", choices: Object.keys(SAILS) },
    { name: "act", choices: ["wait", "ping", "fire"] },
  ],
  orders: ([sail, act], { submarines }, { player, config }) => ({
    sail: Object.values(SAILS)[sail],
    ping: act === 1,
    fire: act === 2 ? (submarines[1 - player]?.x ?? config.sea / 2) : undefined,
  }),
  reward({ before, after, outcome }, { player }) {
    const hitsBy = (seat: number): number => after.hits[seat] - before.hits[seat];
    return outcome + (hitsBy(player) - hitsBy(1 - player)) / 10;
  },
};

export default defineGame({
  name: "sonar",
  summary: "two submarines hunt blind, and a ping shows each to the other",
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  config,
  state,
  orders,
  causes: ["action", "charge"],

  create: ({ config }, random): z.infer<typeof state> => ({
    turn: 0,
    pinged: false,
    submarines: [0, 1].map(() => ({ x: random() * config.sea, energy: config.battery })),
    hits: [0, 0],
  }),

  step(world, orders, turn): SonarEvent[] {
    const { battery, sea } = turn.config;
    const events: SonarEvent[] = [];
    const targets = world.submarines.map((boat, player) => {
      if (!boat) return undefined;
      const { sail = 0, fire } = orders[player];
      const cost = Math.abs(sail) + (fire === undefined ? 0 : TORPEDO_COST);
      const paid = cost <= boat.energy ? cost : 0;
      const charge = Math.min(2, battery - boat.energy + paid);
      boat.energy += charge - paid;
      turn.ledger.post(player, "action", -paid);
      turn.ledger.post(player, "charge", charge);
      if (paid < cost) {
        turn.reject(player, [], `That costs ${cost}.`);
        return undefined;
      }
      boat.x = Math.max(0, Math.min(sea, boat.x + sail));
      if (sail !== 0) events.push({ type: "sail", substep: 1, player, x: boat.x });
      return fire;
    });
    targets.forEach((x, player) => {
      const rival = world.submarines[1 - player];
      if (x === undefined || !rival || Math.abs(rival.x - x) > 1) return;
      world.hits[player] += 1;
      events.push({ type: "hit", substep: 1, player });
    });
    world.pinged = orders.some(({ ping }) => ping);
    return events;
  },

  view(world, player) {
    if (!world.pinged) world.submarines[1 - player] = null;
    return world;
  },
  viewEvent: (event, player) => (event.type === "hit" || event.player === player ? event : null),

  energy: ({ submarines }) => submarines.map((boat) => boat?.energy ?? 0),
  scores: ({ hits }) => [...hits],
  ending: ({ turn }, { turns }) => (turn >= turns ? "turn-limit" : null),

  briefing: ({ turns, battery, sea }) => `
Two submarines sail between 0 and ${sea} for ${turns} turns. Each sees the other only after either
has pinged. Sailing costs the distance and a torpedo ${TORPEDO_COST}; a battery holds ${battery} and gains 2 a
turn. A torpedo that bursts within 1 of the rival, after both have sailed, is a hit. The most hits win.`,

  draw: ({ submarines }, { sea }): Shape[] => [
    { type: "line", x: 0, y: 0, x2: sea, y2: 0 },
    ...submarines.flatMap((boat, player): Shape[] => {
      const [y, color] = player === 0 ? [0.6, "skyblue"] : [-0.6, "orange"];
      return boat ? [{ type: "circle", x: boat.x, y, radius: 0.5, color, fill: true }] : [];
    }),
  ],

  encodings: [encoding],

  bots: {
    random: () => (bot) => ({ sail: 2 * bot.random() - 1 }),
    hunter: () => (bot) => {
      const rival = bot.state.submarines[1 - bot.player];
      return rival ? { fire: rival.x } : { ping: true };
    },
  },
});
