import { defineGame, type Shape } from "ergon-arena";
import * as z from "zod";

const config = z.strictObject({
  turns: z.number().int().min(1).max(1000).default(30),
  battery: z.number().min(0).max(1000).default(20),
  sunlight: z.number().min(0).max(1000).default(2),
  track: z.number().min(1).max(1000).default(10),
});

const state = z.object({
  turn: z.number().int(),
  beacon: z.number(),
  rovers: z.array(z.object({ x: z.number(), energy: z.number(), points: z.number() })).length(2),
});

const orders = z.strictObject({
  drive: z.number().min(-10).max(10).optional().describe("How far to drive; negative is left."),
});

export default defineGame({
  name: "beacon",
  summary: "two rovers chase a beacon, and haste costs the square of the distance",
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  config,
  state,
  orders,
  causes: ["drive", "sunlight"],

  create: ({ config }, random) => ({
    turn: 0,
    beacon: (2 * random() - 1) * config.track,
    rovers: [-1, 1].map((x) => ({ x, energy: config.battery, points: 0 })),
  }),

  step(world, orders, turn) {
    const { battery, sunlight, track } = turn.config;
    world.rovers.forEach((rover, player) => {
      const { drive = 0 } = orders[player];
      const cost = drive * drive;
      if (cost > rover.energy) {
        turn.reject(player, ["drive"], `That costs ${cost}, and you have ${rover.energy}.`);
      } else {
        rover.x += drive;
        rover.energy -= cost;
        turn.ledger.post(player, "drive", -cost);
      }
      const gain = Math.min(sunlight, battery - rover.energy);
      rover.energy += gain;
      turn.ledger.post(player, "sunlight", gain);
    });
    const [first, second] = world.rovers.map(({ x }) => Math.abs(x - world.beacon));
    if (first === second || Math.min(first, second) > 1) return [];
    const player = first < second ? 0 : 1;
    world.rovers[player].points += 1;
    world.beacon = (2 * turn.random() - 1) * track;
    return [{ type: "capture", substep: 1, player }];
  },

  energy: ({ rovers }) => rovers.map(({ energy }) => energy),
  reserves: ({ rovers }, { battery }) =>
    rovers.map(({ energy }) => ({ energy, capacity: battery })),
  scores: ({ rovers }) => rovers.map(({ points }) => points),
  ending: ({ turn }, { turns }) => (turn >= turns ? "turn-limit" : null),

  briefing: ({ turns, battery, sunlight, track }) => `
Two rovers drive along a line for ${turns} turns. Driving d costs d² energy. A battery holds
${battery} and gains ${sunlight} a turn. The nearer rover within 1 of the beacon scores a point, and
the beacon jumps to somewhere within ${track} of 0. The most points win.`,

  draw: ({ beacon, rovers }, { track }): Shape[] => [
    { type: "line", x: -track, y: 0, x2: track, y2: 0 },
    { type: "circle", x: beacon, y: 0, radius: 1, color: "gold" },
    { type: "circle", x: rovers[0].x, y: 0.6, radius: 0.5, color: "skyblue", fill: true },
    { type: "circle", x: rovers[1].x, y: -0.6, radius: 0.5, color: "orange", fill: true },
  ],

  bots: {
    random: () => (bot) => ({ drive: 2 * bot.random() - 1 }),
    chaser: () => (bot) => {
      const { x, energy } = bot.state.rovers[bot.player];
      const reach = Math.min(10, Math.sqrt(energy / 2));
      return { drive: Math.max(-reach, Math.min(reach, bot.state.beacon - x)) };
    },
  },
});
