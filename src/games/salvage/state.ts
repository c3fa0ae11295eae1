import * as z from "zod";

export const MATERIALS = ["vinyl", "uranium"] as const;

/** Beyond anything that a match reaches, and far enough from overflow for any product of a few. */
const LARGEST = 1e18;

const signed = z.number().min(-LARGEST).max(LARGEST);
const tons = z.number().min(0).max(LARGEST);
const aboveZero = z.number().gt(0).max(LARGEST);
const id = z.number().int().min(0);
const team = z.number().int().min(0).max(1);
const motion = { x: signed, y: signed, vx: signed, vy: signed };

/** `vault` is the part of `vinyl` that cannot burn. It is absent where the config has no vault. */
const stationSchema = z.object({ team, x: signed, y: signed, vinyl: tons, vault: tons.optional() });

const shipSchema = z.object({
  id,
  team,
  ...motion,
  heading: signed,
  fuel: tons,
  fuelCapacity: tons,
  cargo: tons,
  cargoCapacity: tons,
  shields: aboveZero,
  docked: z.boolean(),
});

const asteroidSchema = z.object({ id, material: z.enum(MATERIALS), ...motion, mass: aboveZero });

export const salvageStateSchema = z
  .object({
    turn: z.number().int().min(0),
    stations: z.array(stationSchema).length(2),
    ships: z.array(shipSchema),
    asteroids: z.array(asteroidSchema),
    nextId: id.optional(),
  })
  .check(({ value, issues }) => {
    if (issues.length > 0) return;
    const refuse = (path: (string | number)[], message: string): void => {
      issues.push({ code: "custom", input: value, path, message });
    };
    value.stations.forEach(({ team, vinyl, vault = 0 }, index) => {
      if (vault > vinyl) refuse(["stations", index, "vault"], `must be at most vinyl (${vinyl}).`);
      if (team !== index) refuse(["stations", index, "team"], `must be ${index}, not ${team}.`);
    });
    const { nextId = Infinity } = value;
    const taken = new Set<number>();
    for (const list of ["ships", "asteroids"] as const) {
      value[list].forEach(({ id }, index) => {
        if (taken.has(id)) refuse([list, index, "id"], `(${id}) belongs to another body too.`);
        if (id >= nextId) refuse([list, index, "id"], `(${id}) must be below nextId (${nextId}).`);
        taken.add(id);
      });
    }
  });

export type Material = (typeof MATERIALS)[number];
export type SalvageStation = z.infer<typeof stationSchema>;
export type SalvageShip = z.infer<typeof shipSchema>;
export type SalvageAsteroid = z.infer<typeof asteroidSchema>;
/** Stations by team, surviving ships by id, asteroids oldest first. */
export type SalvageState = z.infer<typeof salvageStateSchema>;
