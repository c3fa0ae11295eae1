// The thirteen properties of energy restoration, as the AI.Odin project numbers them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { forage } from "./game.ts";
import { alone, BUSH, course, RESTING, tuned } from "./forage.test-kit.ts";
import { appetite } from "./processors/appetite.ts";
import { looksAgain } from "./processors/decision.ts";
import { harvesting } from "./processors/harvesting.ts";
import { rejuvenation } from "./processors/rejuvenation.ts";

const decision = [appetite, looksAgain];

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const angle = between(0, 7);
const ticks = fc.integer({ min: 1, max: 50 });
const stock = fc.integer({ min: 1, max: 8 });
const CENTRE = { x: 64, y: 64 };
const around = (distance, radians) => ({
  x: 64 + distance * Math.cos(radians),
  y: 64 + distance * Math.sin(radians),
});
const eater = (energy) => ({ ...RESTING, ...CENTRE, energy, target: BUSH });
const holds = (...args) => fc.assert(fc.property(...args));

test("property 1: resting increases energy", () => {
  holds(between(1, 50), between(0.001, 1), ticks, (energy, restorePerTick, elapsed) => {
    const config = tuned({ rejuvenation: { restorePerTick } });
    const { agent } = alone(rejuvenation, { agents: [{ ...RESTING, energy }], config }, elapsed);
    expect(agent.energy).toBeCloseTo(energy + restorePerTick * elapsed, 9);
  });
});

test("property 2: resting enforces stationary", () => {
  holds(between(0, 128), between(0, 128), ticks, (destinationX, destinationY, elapsed) => {
    const agents = [{ ...RESTING, ...CENTRE, destinationX, destinationY }];
    for (const { agent } of course({ agents }, elapsed)) {
      expect(agent).toMatchObject({ ...CENTRE, motion: "resting" });
    }
  });
});

test("property 3: energy never exceeds maximum", () => {
  holds(between(71, 200), between(1, 70), between(0, 300), (maxEnergy, energy, gain) => {
    const human = { vitality: { maxEnergy }, rejuvenation: { restorePerTick: gain } };
    const config = tuned(human, { energyValue: gain });
    for (const processor of [rejuvenation, harvesting]) {
      const { agent } = alone(processor, { agents: [eater(energy)], bushes: [CENTRE], config });
      expect(agent.energy).toBe(Math.min(energy + gain, maxEnergy));
    }
  });
});

test("property 4: state transition stops restoration", () => {
  const active = fc.constantFrom("idling", "walking", "running");
  holds(between(1, 90), active, ticks, (energy, motion, elapsed) => {
    const rested = alone(rejuvenation, { agents: [{ ...RESTING, energy }] }, elapsed).agent;
    const roused = alone(rejuvenation, { agents: [{ ...rested, motion }] }, elapsed).agent;
    expect(rested.energy).toBeGreaterThan(energy);
    expect(roused.energy).toBe(rested.energy);
  });
});

test("property 5: harvest transfers energy", () => {
  holds(
    between(1, 50),
    between(0, 50),
    between(0, 15.999),
    angle,
    (energy, energyValue, far, at) => {
      const scene = { agents: [eater(energy)], bushes: [around(far, at)] };
      const { agent } = alone(harvesting, { ...scene, config: tuned({}, { energyValue }) });
      expect(agent.energy).toBe(energy + energyValue);
    },
  );
});

test("property 6: depleted resources cannot harvest", () => {
  holds(between(1, 99), between(0, 16), angle, ticks, (energy, far, at, elapsed) => {
    const scene = { agents: [eater(energy)], bushes: [{ ...around(far, at), amount: 0 }] };
    const { agent, bush, events } = alone(harvesting, scene, elapsed);
    expect([agent.energy, bush.amount, events]).toEqual([energy, 0, []]);
  });
});

test("property 7: harvest decrements resource", () => {
  holds(stock, fc.integer({ min: 1, max: 12 }), fc.nat(), (amount, crowd, seed) => {
    const scene = { agents: Array(crowd).fill(eater(20)), bushes: [{ ...CENTRE, amount }], seed };
    const { agents, bush } = alone(harvesting, scene);
    const fed = agents.filter(({ energy }) => energy === 30).length;
    expect(fed).toBe(Math.min(amount, crowd));
    expect(bush.amount).toBe(amount - fed);
  });
});

test("property 8: range validation", () => {
  holds(between(0, 30), between(0.001, 30), angle, (harvestRadius, beyond, at) => {
    const scene = { agents: [eater(20)], bushes: [around(harvestRadius + beyond, at)] };
    const { agent, bush } = alone(harvesting, { ...scene, config: tuned({}, { harvestRadius }) });
    expect([agent.energy, bush.amount]).toEqual([20, 8]);
  });
});

test("property 9: low energy triggers survival", () => {
  holds(between(0.001, 100), fc.constantFrom("idling", "walking", "running"), (energy, motion) => {
    const { agent } = alone(decision, { agents: [{ energy, motion }] });
    expect(agent.mode).toBe(energy < 30 ? "survival" : "normal");
  });
});

test("property 10: safe energy resumes normal", () => {
  holds(between(0.001, 100), (energy) => {
    const { agent } = alone(decision, { agents: [eater(energy)], bushes: [CENTRE] });
    expect(agent).toMatchObject(
      energy > 70
        ? { mode: "normal", motion: "idling", target: null }
        : { ...RESTING, target: BUSH },
    );
  });
});

test("property 11: food seeking targets nearest", () => {
  const place = fc.integer({ min: 0, max: 128 });
  const bush = fc.record({ x: place, y: place, amount: fc.nat(2) });
  holds(place, place, fc.array(bush, { maxLength: 40, size: "max" }), (x, y, bushes) => {
    const { agent, resources } = alone(decision, { agents: [{ x, y, energy: 20 }], bushes });
    const squared = (to) => (to.x - x) ** 2 + (to.y - y) ** 2;
    const [nearest] = resources
      .filter((resource) => resource.amount > 0 && squared(resource) <= 64 ** 2)
      .sort((a, b) => squared(a) - squared(b) || a.id - b.id);
    expect(agent.target).toBe(nearest?.id ?? null);
  });
});

test("property 12: data filtering", () => {
  const optional = ["metabolism", "motion", "rejuvenation", "intelligence", "wandering"];
  holds(fc.subarray(optional), (listed) => {
    const blueprint = Object.fromEntries(["vitality", ...listed].map((name) => [name, {}]));
    const config = { blueprints: { odd: blueprint } };
    const has = (...needs) => needs.every((need) => listed.includes(need));
    const odd = { ...eater(20), blueprint: "odd" };
    const after = (agent, bushes = []) => course({ agents: [agent], bushes, config }, 1)[1];

    expect(after({ ...odd, motion: "idling" }).agent.energy).toBe(has("metabolism") ? 18 : 20);
    expect(after(odd).agent.energy).toBe(has("rejuvenation") ? 20.1 : 20);
    expect(after(odd, [CENTRE]).resources[0].amount).toBe(
      has("rejuvenation", "intelligence") ? 7 : 8,
    );
    expect(after({ ...odd, mode: "normal" }).agent.mode).toBe(
      has("intelligence") ? "survival" : "normal",
    );
    const walker = { ...odd, energy: 50, mode: "normal", motion: "walking", destinationX: 0 };
    expect(after({ ...walker, nextThinkTick: 9 }).agent.x).toBe(has("motion") ? 62 : 64);
  });
});

test("property 13: energy updates modify vitality", () => {
  holds(fc.nat(), between(1, 100), ticks, (seed, energy, ticksPerTurn) => {
    const config = { ...tuned({ vitality: { energy } }), match: { ticksPerTurn } };
    const world = forage.create({ seed, config });
    const { events } = world.step([]);
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    const [{ flows }] = world.ledger();
    const stored = sum(world.snapshot().agents.map((agent) => agent.energy));
    expect(stored).toBeCloseTo(50 * energy + sum(Object.values(flows)), 6);
    expect(flows.harvest).toBeCloseTo(sum(events.map((event) => event.energy ?? 0)), 6);
  });
});
