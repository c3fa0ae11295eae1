// Events in prose, with the figures by which damage can be traced.
import { rounded } from "../../../core/data.ts";
import type { BeamHit, SalvageEvent } from "../events.ts";

export function describeEvent(exact: SalvageEvent): string {
  const event = rounded(exact);
  if (event.type === "rebound") {
    return `asteroid ${event.asteroid} bounces off station ${event.station}`;
  }
  if (event.type === "wave") return `a wave brings ${asteroids(event.asteroids)}`;
  if (event.type === "shatter") {
    const { asteroid, tons, material, fragments } = event;
    const fate = fragments.length > 0 ? `shatters into ${asteroids(fragments)}` : "turns to dust";
    return `asteroid ${asteroid} (${tons} t of ${material}) ${fate}`;
  }
  return `ship ${event.ship} of team ${event.player} ${deed(event)}`;
}

function deed(event: Extract<SalvageEvent, { ship: number }>): string {
  switch (event.type) {
    case "launch":
      return `launches from station ${event.station}`;
    case "dock":
      return `docks at station ${event.station}`;
    case "repulse":
      return `bounces off station ${event.station}`;
    case "delivery":
      return `delivers ${event.tons} t of vinyl to station ${event.station}, which now holds ${event.total} t`;
    case "jettison":
      return `jettisons ${event.tons} t of ${event.material} as asteroid ${event.asteroid}`;
    case "meal":
      return `takes asteroid ${event.asteroid} aboard: ${event.tons} t of ${event.material}`;
    case "charge":
      return `turns fuel into shields: ${event.before} → ${event.after}`;
    case "impact": {
      const losses = event.shields.map(
        ({ ship, before, after }) => `ship ${ship} shields ${before} → ${after}`,
      );
      return `hits ${event.other.kind} ${event.other.id}: impulse ${event.impulse}, ${losses.join(", ")}`;
    }
    case "beam":
      return `fires a beam of ${event.length} for ${event.fuel} t of fuel and ${event.hit ? blow(event.hit) : "misses"}`;
    case "death": {
      const load = `${event.cargo} t of vinyl and ${event.fuel} t of fuel`;
      const remains = event.wreckage.length > 0 ? asteroids(event.wreckage) : "nothing";
      return `is destroyed by ${event.cause === "beam" ? "laser fire" : "an impact"} with ${load} aboard, and leaves ${remains}`;
    }
  }
}

function blow(hit: BeamHit): string {
  const { kind, id, distance, left, damage } = hit;
  return `hits ${kind} ${id} at distance ${distance}: beam left ${left}, damage ${damage}, ${effect(hit)}`;
}

function effect({ kind, before, after }: BeamHit): string {
  if (kind !== "asteroid") return `${kind === "ship" ? "shields" : "vinyl"} ${before} → ${after}`;
  if (before === 0) return "but it has already shattered";
  return after === 0 ? "enough to break it" : "which only pushes it";
}

function asteroids(ids: readonly number[]): string {
  return `${ids.length === 1 ? "asteroid" : "asteroids"} ${ids.join(", ")}`;
}
