import { expect, test } from "vitest";
import * as z from "zod";
import { forage } from "../game.ts";
import { amount, burn, byLot, defineComponent, defineProcessor, NONE } from "../public.ts";

const thirst = defineComponent({
  name: "thirst",
  settings: { water: amount(3, "Water at the start"), perTick: amount(1, "Water lost in a tick") },
  columns: { water: { type: Float64Array } },
  startsFrom: { water: "water" },
});

const well = defineComponent({
  name: "well",
  of: "resources",
  settings: {},
  columns: { drawn: { type: Int32Array } },
});

const drying = defineProcessor({
  name: "drying",
  needs: ["vitality", thirst],
  after: ["metabolism"],
  before: ["rejuvenation"],
  causes: ["drought"],
  deaths: ["parched"],
  tallies: ["drinks"],
  events: { drink: ({ well }, agent) => `${agent} drinks at ${well}` },
  rule: "Agents dry out.",
  run({ agents, resources }, populations, { ledger, life, log, nearby }) {
    const wells = nearby.among("resources", "wells", ({ blueprint }) => "well" in blueprint);
    for (const population of populations) {
      for (let row = population.first; row < population.end; row++) {
        if (!agents.alive[row]) continue;
        const source = wells.nearest(agents.x[row], agents.y[row], 5);
        if (source !== NONE) {
          resources.drawn[source]++;
          population.tally.drinks++;
          log.note("drink", population, row, { well: resources.id[source] });
        } else if ((agents.water[row] -= population.settings.thirst.perTick.at(row)) <= 0) {
          ledger.post(population.account, "drought", -life.die(population, row, "parched"));
        }
      }
    }
  },
});

const DESERT = { name: "desert", components: [thirst, well], processors: [drying] };
const config = {
  blueprints: { camel: { vitality: {}, thirst: {} }, oasis: { well: {} } },
  populations: [
    {
      blueprint: "camel",
      at: [
        [1, 1],
        [50, 50],
      ],
    },
    { blueprint: "oasis", at: [[2, 2]] },
  ],
};

test.each([1, 2])(
  "under rules %d a plug-in adds components, causes, events and figures",
  (rules) => {
    const game = forage.withRules(rules).withPlugins([DESERT]);
    const world = game.create({ seed: 1, config });
    const { events } = world.step([]);
    expect(world.snapshot()).toMatchObject({
      agents: [{ water: 3 }, { water: 0, alive: false }],
      sites: [{ id: 2, drawn: 10 }],
    });
    expect(world.ledger()[0].flows.drought).toBe(-50);
    expect(world.census().total).toMatchObject({ drinks: 10, "deaths.parched": 1 });
    expect(events.slice(2, 4).map(game.describeEvent)).toEqual([
      "agent 0 drinks at 2",
      "agent 1 dies (parched) at (50, 50)",
    ]);
    expect(forage.describeEvent(events[0])).toBe("agent 0: drink");
    expect(game.restore(world.snapshot(), { seed: 1, config }).hash()).toBe(world.hash());
    const briefing = game.briefing(game.resolveConfig(config));
    expect(briefing).toContain(rules === 1 ? "thirst.perTick | 1 |" : "perTick 1 (Water lost");
    expect(briefing).toContain("- Agents dry out");
    expect(game.review(game.resolveConfig(config), 0).warnings).toEqual([]);
  },
);

test("a plug-in that no blueprint uses costs nothing, and leaves the game itself as it was", () => {
  const [plain, extended] = [forage, forage.withPlugins([DESERT])].map((game) => {
    const world = game.create({ seed: 1 });
    world.step([]);
    return [world.hash(), world.ledger()];
  });
  expect(extended).toEqual(plain);
  expect(() => forage.resolveConfig(config)).toThrow("thirst is not a known key");
});

test("a plug-in's numbers can change and be inherited, and its agents can breed and refer to each other", () => {
  const budding = defineProcessor({
    name: "budding",
    needs: ["vitality", "thirst"],
    before: ["inheritance"],
    spawns: true,
    columns: { friend: { type: Int32Array, holds: "agent" }, memories: { listOf: z.number() } },
    run({ agents }, populations, { ledger, life, nearby, number, random }) {
      const everyone = nearby.among("agents", "all", () => true);
      for (const population of populations) {
        const row = population.first;
        agents.friend[row] = everyone.nearestRanked(
          agents.x[row],
          agents.y[row],
          99,
          byLot(random),
          row,
        );
        agents.memories[row] = [...agents.memories[row], number];
        agents.energy[row] -= 1;
        ledger.post(population.account, "birth", -1);
        life.spawn(population, row, { energy: 1 });
      }
    },
  });
  const game = forage.withPlugins([{ ...DESERT, processors: [drying, budding] }]);
  const camel = {
    vitality: {},
    thirst: {},
    heredity: { traits: { "thirst.water": { spread: 1 } } },
  };
  const changes = [{ tick: 1, set: { "blueprints.camel.thirst.perTick": 0 } }];
  const options = {
    seed: 1,
    config: { ...config, blueprints: { ...config.blueprints, camel }, changes },
  };
  const world = game.create(options);
  world.step([]);
  const state = world.snapshot();
  expect(world.census().total).toMatchObject({ alive: 12, births: 10 });
  expect(world.census().total["traits.thirst.water.sd"]).toBeGreaterThan(0);
  expect(state.agents[0].memories).toHaveLength(10);
  expect(state.agents[0].friend).toBeGreaterThan(2);
  expect(game.restore(state, options).hash()).toBe(world.hash());
});

const running = (run, more) => ({
  processors: [{ name: "slip", needs: ["vitality"], run, ...more }],
});
const having = (more) => ({ components: [{ name: "gills", settings: {}, ...more }] });

test("burn starves an agent that cannot pay, as the built-in rules do", () => {
  const fever = ({ agents }, [all], tick) => {
    if (agents.alive[0]) tick.ledger.post(all.account, "fever", -burn(agents, all, 0, 999, tick));
  };
  const plugin = { name: "mine", ...running(fever, { causes: ["fever"] }) };
  const world = forage.withPlugins([plugin]).create({ seed: 1 });
  world.step([]);
  expect(world.census().total).toMatchObject({ alive: 49, "deaths.starved": 1 });
});

const noting = (details) =>
  running((_, [all], { log }) => log.note("burp", all, 0, details), { events: { burp: () => "" } });
const keeping = (kept, value) =>
  running(({ agents }) => (agents.kept[0] = value), { columns: { kept } });
const looking = (table, column) =>
  running((_, __, { nearby }) => nearby.among(table, "all", () => true, column));

test.each([
  [{ processor: [] }, 'processor is not a known key. Did you mean "processors"?'],
  [{ components: { thirst } }, "components must be a list"],
  [having({ name: "stomach" }), 'Two components are called "stomach"'],
  [having({ name: "extends" }), "is a key of every blueprint"],
  [having({ settings: { size: 3 } }), "settings.size must be a setting with a default"],
  [having({ columns: { size: { type: Float32Array } } }), "size.type must be Float64Array"],
  [having({ columns: { energy: { type: Float64Array } } }), 'already a column called "energy"'],
  [having({ columns: { tribe: { type: Int32Array } } }), 'already a column called "tribe"'],
  [having({ ...thirst, startsFrom: { water: "watr" } }), 'Did you mean "water"?'],
  [running(undefined), "processors.0.run must be a function."],
  [running(() => {}, { name: "digestion" }), 'Two processors are called "digestion"'],
  [running(() => {}, { after: ["harvest"] }), 'which is no processor. Did you mean "harvesting"?'],
  [running(() => {}, { needs: [thirst] }), '"slip" needs "thirst", which is no component.'],
  [running(() => {}, { events: { death: () => "" } }), 'Two types of event are called "death"'],
  [running(() => {}, { globals: { turn: amount(0, "") } }), 'are called "turn"'],
  [running(({ agents }) => agents.enrgy[0]), 'its processor "slip", in tick 1, threw TypeError'],
  [running(async () => {}), "must not be async."],
  [
    running(({ agents }) => (agents.energy[0] += 1)),
    "changed the energy of account 0 by 1 and posted 0.",
  ],
  [
    running(({ agents }, [{ settings }]) => (agents.energy[3] += settings.vitality.maxEnergy)),
    "left agent 3 with energy NaN.",
  ],
  [running(({ agents }) => (agents.energy[0] = -1)), "left agent 0 with -1 energy."],
  [running(({ agents }) => (agents.x[0] = -1)), "left agent 0 outside the walls."],
  [running((_, __, { ledger }) => ledger.post(0, "magic", 0)), '"magic" is not among the causes'],
  [
    running((_, [all], { log }) => log.note("burp", all, 0)),
    'noted a "burp", which is not among its events.',
  ],
  [running((_, [all], { life }) => life.die(all, 0, "fright")), "which is not among its deaths."],
  [running((_, [all], { life }) => life.spawn(all, 0, {})), "must say spawns: true"],
  [running(({ agents }) => (agents.alive[0] = 0)), "left agent 0 dead with energy."],
  [running(({ resources }) => (resources.x[0] = NaN)), "left resource 50 with x NaN."],
  [running(({ resources }) => (resources.amount[0] = -5)), "left resource 50 with -5 units."],
  [running((_, [all]) => all.tally.sneezes++), 'left the tally "sneezes" at NaN.'],
  [
    running(({ globals }) => (globals.tide = NaN), { globals: { tide: amount(0, "") } }),
    'left the global "tide" at NaN.',
  ],
  [
    running(({ globals }) => globals.tide--, { globals: { tide: amount(0, "") } }),
    'left the global "tide" at -1. It must be at least 0',
  ],
  [running(({ globals }) => (globals.tide = 1)), "It is not among its globals."],
  [running(({ resources }) => (resources.x[0] = -1)), "left resource 50 outside the walls."],
  [running(({ resources }) => (resources.amount[0] = 2e9)), "with 2000000000 units."],
  [running(({ agents }) => (agents.destinationY[1] = 1e6)), "agent 1 with a destination outside"],
  [running(({ agents }) => (agents.motion[0] = 9)), "left agent 0 with motion 9."],
  [running(({ agents }) => (agents.mode[0] = 9)), "left agent 0 with mode 9."],
  [keeping({ type: Int32Array, holds: "id" }, -2), "left agent 0 with kept -2."],
  [keeping({ listOf: z.number() }, 3), "with kept 3, which is no list."],
  [keeping({ listOf: z.number() }, [1, "two"]), "an item in kept that does not fit listOf"],
  [running(() => {}, { when: (config) => config.no.such }), '"slip", in when, threw TypeError'],
  [running(() => {}, { tallies: ["species"] }), "a name that a simulation already reports"],
  [noting({ size: 1n }), "details that are not plain JSON"],
  [noting({ type: "death" }), 'or that hold "type" or "substep".'],
  [looking({}), 'must give nearby.among the name "agents" or "resources"'],
  [looking("agents", "alive"), "and any column itself"],
])("a slip in a plug-in is an input error that names it: %#", (parts, message) => {
  const play = () =>
    forage
      .withPlugins([{ name: "mine", ...parts }])
      .create({ seed: 1 })
      .step([]);
  expect(play).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringContaining(message) }),
  );
});

test.each([
  [(event) => event.no.such, "in events.burp, threw TypeError"],
  [() => undefined, "in events.burp, must give text"],
])("so is a slip in describing an event: %#", (burp, message) => {
  const game = forage.withPlugins([{ name: "mine", ...running(() => {}, { events: { burp } }) }]);
  expect(() => game.describeEvent({ type: "burp", agent: 0 })).toThrow(message);
});

test("so is a slip in showing an item of a list", () => {
  const spec = { listOf: z.number(), inScene: (item) => item.no.such };
  const world = forage.withPlugins([{ name: "mine", ...keeping(spec, [1]) }]).create({ seed: 1 });
  world.step([]);
  expect(() => world.frame()).toThrow('The plug-in "mine": a column, in inScene, threw TypeError');
});

test("no tally can take the name of a figure of the census", () => {
  const figures = Object.keys(forage.create({ seed: 1 }).census().total);
  expect(figures).toContain("dead");
  for (const figure of figures) {
    const plugin = { name: "mine", ...running(() => {}, { tallies: [figure.split(".")[0]] }) };
    expect(() => forage.withPlugins([plugin])).toThrow("already reports");
  }
});

test("an agent's component on a resource is warned of", () => {
  const blueprints = { bush: { ageing: {}, thirst: {}, well: {} } };
  const game = forage.withPlugins([DESERT]);
  const { warnings } = game.review(game.resolveConfig({ blueprints }), 0);
  expect(warnings.map(({ path }) => path.join("."))).toEqual([
    "blueprints.bush.ageing",
    "blueprints.bush.thirst",
  ]);
});
