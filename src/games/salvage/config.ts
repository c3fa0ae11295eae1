import * as z from "zod";
import { MAX_TURNS } from "../../core/clock.ts";
import { amount, positive, section, whole } from "../../core/schema/settings.ts";

const MOST = { subSteps: 1000, shipsPerTeam: 1000, asteroidsPerMaterial: 100_000 };

/** Each key on its own. `rules/limits.ts` checks them together. */
export const salvageSettings = z.strictObject({
  world: section({
    size: positive(1024, "Side of the square, which wraps around"),
    maxSpeed: positive(30, "Greatest distance that a body covers in a turn"),
    subSteps: whole(5, "Sub-steps in a turn", 1, MOST.subSteps),
    maxTurns: whole(300, "Length of a match", 1, MAX_TURNS),
    endsEarly: z
      .boolean()
      .default(false)
      .describe("Whether a match ends once it is decided, or nothing is left to play for"),
    emptyAfterTurns: whole(
      0,
      "Turns after which a match ends if nobody holds any vinyl, or 0 for never",
      0,
      MAX_TURNS,
    ),
  }),
  station: section({
    radius: positive(30, "Radius of a station"),
    enemyShips: z
      .enum(["dock", "bounce"])
      .default("dock")
      .describe("What a ship does when it touches the other team's station"),
    vaultShare: amount(0, "Share of each delivery that beams cannot burn", 1),
  }),
  ship: section({
    count: whole(4, "Ships per team", 1, MOST.shipsPerTeam),
    radius: positive(12, "Radius of a ship"),
    hullMass: positive(40, "Tons that an empty ship weighs"),
    totalCapacity: amount(60, "Tons of fuel tank plus cargo hold"),
    fuelCapacity: amount(30, "Tank size when a team does not choose one"),
    startShields: positive(15, "Shields at the start"),
    shieldCapacity: amount(8000, "Shields up to which a ship can charge"),
    maxThrust: amount(60, "Largest change of velocity that can be ordered"),
    thrustPerFuel: positive(6, "Top speeds by which a ton of fuel changes a bare hull's velocity"),
    turnEnergyPerFuel: positive(648000, "Energy of rotation that a ton of fuel buys"),
    bump: amount(3, "Padding between two ships after they collide"),
    separation: z
      .enum(["gap", "push"])
      .default("gap")
      .describe("Whether ships that collide end a bump apart, or each moves its radius and a bump"),
  }),
  asteroid: section({
    vinylCount: whole(5, "Vinyl asteroids at the start", 0, MOST.asteroidsPerMaterial),
    uraniumCount: whole(5, "Uranium asteroids at the start", 0, MOST.asteroidsPerMaterial),
    startMass: positive(40, "Tons in each asteroid at the start"),
    massSpread: amount(0, "Share of startMass by which a new asteroid may be lighter", 1),
    speedShare: amount(1, "Greatest speed of a new asteroid, as a share of the speed limit", 1),
    layout: z
      .enum(["centre", "mirrored"])
      .default("centre")
      .describe("Whether new asteroids start at (0, 0), or anywhere, in pairs opposite each other"),
    waveTurns: whole(0, "Turns between waves of new asteroids, or 0 for none", 0, MAX_TURNS),
    minMass: positive(3, "Lightest asteroid that can exist"),
    radiusBase: amount(3, "Radius of an asteroid, before its mass adds to it"),
    radiusScale: amount(1.6, "Radius that each unit of the square root of its mass adds"),
    shatterThreshold: amount(1000, "Beam damage that breaks an asteroid"),
    smallImpact: z
      .enum(["vanish", "bounce"])
      .default("vanish")
      .describe("What an asteroid too light to shatter does on a ship that has no room for it"),
  }),
  laser: section({
    rangePerFuel: positive(50, "Length of beam that a ton of fuel buys"),
    maxLength: amount(512, "Longest beam"),
    damagePerLength: amount(30, "Damage for each unit of beam left at the target"),
    standoff: amount(0, "How far short of the target's centre the beam left is measured"),
  }),
  damage: section({
    perShield: positive(1000, "Damage that removes one shield unit, or a ton of a station's vinyl"),
  }),
  prompt: section({
    detail: z
      .enum(["full", "brief"])
      .default("full")
      .describe("A brief prompt for a model has no worked examples, and lists fewer bodies"),
  }),
});

export type SalvageConfig = z.infer<typeof salvageSettings>;
