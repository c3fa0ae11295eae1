import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { duel, playMatch, policyBot } from "../../src/index.ts";
import { zipOf } from "../entries/entries.test-kit.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { open, playEpisode, randomNetwork, SONAR } from "./support.ts";

const SAMPLE = join(ROOT, "test/training/fixtures/policy-1");
const samplePolicy = () => JSON.parse(readFileSync(join(SAMPLE, "policy.json"), "utf8"));

/** The network as a trainer would work it out. */
function referenceActor({ layers }, parts) {
  return ({ observations }) => {
    const logits = layers.reduce(
      (inputs, { weights, biases, activation }) =>
        weights
          .map((row, i) => row.reduce((sum, weight, j) => sum + weight * inputs[j], biases[i]))
          .map((sum) => (activation === "tanh" ? Math.tanh(sum) : sum)),
      observations,
    );
    return parts.map(({ choices }) => {
      const own = logits.splice(0, choices.length);
      return own.indexOf(Math.max(...own));
    });
  };
}

async function exported(game: string, options = {}) {
  const environment = await open({ game, seats: [0], ...options });
  const { features, actions } = environment.encoding;
  const outputs = actions.flatMap(({ choices }) => choices).length;
  const network = randomNetwork([features.length, 64, 64, outputs]);
  const folder = join(scratch(), "my pölicy");
  environment.exportPolicy(folder, network);
  return { environment, folder, network, act: referenceActor(network, actions) };
}

test.each(["duel", SONAR])(
  "a policy for %s plays as it was trained, as a zip in the sandbox",
  async (game) => {
    const { environment, folder, act } = await exported(game);
    const { actions } = await playEpisode(environment, 3, act);
    expect(new Set(actions.map(String)).size).toBeGreaterThan(1);
    const { hash } = await environment.saveReplay(join(scratch(), "trained.jsonl"));
    const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
    expect(files.join()).not.toContain("/node_modules/");
    const cwd = scratch({ "entry.zip": zipOf(Object.fromEntries(files)) });
    const run = await ergon(
      ["run", game, "entry.zip", "random", "--seed", "3", "--json", "--sandbox"],
      { cwd },
    );
    expect(run.json().players[0].forfeit).toBeNull();
    expect(run.json().hash).toBe(hash);
  },
);

test("as an opponent it plays as its script does, unless that was changed", async () => {
  const { folder } = await exported("duel");
  const play = async () => {
    const environment = await open({ game: "duel", opponents: [folder], preset: "short" });
    const { steps } = await playEpisode(environment, 8);
    return steps.map(({ observations }) => observations);
  };
  const script = join(folder, "bot.js");
  const inProcess = await play();
  writeFileSync(script, `// Mine.\n${readFileSync(script, "utf8")}`);
  expect(await play()).toEqual(inProcess);
  writeFileSync(script, "export default () => ({});");
  expect(await play()).not.toEqual(inProcess);
});

test("an export replaces only an earlier export, and a bad network nothing", async () => {
  const { environment, folder, network } = await exported("duel");
  const policy = () => readFileSync(join(folder, "policy.json"), "utf8");
  const first = policy();
  const broken = structuredClone(network);
  broken.layers[1].biases[2] = NaN;
  expect(() => environment.exportPolicy(folder, broken)).toThrow("layers.1.biases.2");
  expect(() => environment.exportPolicy(folder, randomNetwork([3, 18]))).toThrow("3 inputs");
  expect(policy()).toBe(first);
  environment.exportPolicy(folder, { ...network, sample: true });
  expect(JSON.parse(policy()).network.sample).toBe(true);
  const mine = scratch({ "bot.js": "export default () => ({});" });
  expect(() => environment.exportPolicy(mine, network)).toThrow("not overwritten");
});

test("the sample of format 1 plays as it always has", async () => {
  const run = await ergon(["run", "duel", SAMPLE, "sniper", "--seed", "1", "--json"]);
  expect(run.json().hash).toBe("40b6687c2ea70411");
});

test("a policy saved by another editor is the same opponent", async () => {
  const folder = scratch();
  for (const name of readdirSync(SAMPLE))
    writeFileSync(
      join(folder, name),
      `\uFEFF${readFileSync(join(SAMPLE, name), "utf8").replaceAll("\n", "\r\n")}`,
    );
  const ends = [SAMPLE, folder].map(async (opponent) => {
    const { end } = await playEpisode(await open({ game: "duel", opponents: [opponent] }), 2);
    return [end.turns, end.scores];
  });
  expect(await ends[1]).toEqual(await ends[0]);
});

test("a policy keeps its own version when the game gains another", async () => {
  const newer = { ...duel.encodings[0], version: 99, observe: () => [] };
  const results = [duel.encodings, [...duel.encodings, newer]].map((encodings) =>
    playMatch({ game: duel, seed: 1, players: [policyBot(samplePolicy(), encodings), "sniper"] }),
  );
  expect(await results[1]).toEqual(await results[0]);
  expect((await results[1]).reason).not.toBe("forfeit");
});

test.each([
  [{ game: "salvage" }, "trained for salvage, not duel"],
  [{ format: 2 }, "needs a newer Ergon"],
  [{ encoding: 9 }, "no version 9 of its encoding"],
  [{ features: ["x", "y"] }, "trained with 2 features, and this match has 44"],
  [{ actions: [...samplePolicy().actions].reverse() }, 'where this match has "move: stop"'],
])(
  "a policy that does not fit is refused, in a match and as an opponent: %#",
  async (change, cause) => {
    const policy = { ...samplePolicy(), ...change };
    const bot = policyBot(policy, duel.encodings);
    const { players } = await playMatch({ game: duel, seed: 1, players: [bot, "idle"] });
    expect(players[0].forfeit.detail).toContain(cause);
    const folder = scratch();
    cpSync(SAMPLE, folder, { recursive: true });
    writeFileSync(join(folder, "policy.json"), JSON.stringify(policy));
    await expect(open({ game: "duel", opponents: [folder] })).rejects.toThrow(cause);
  },
);

test.each([
  ["observe: () => [1]", "must give 4 numbers, one per feature, not 1"],
  ["observe: () => [0, 0 / 0, 0, 0]", "gave NaN for energy"],
  ["observe: (view) => view.no.such", "encoding.observe threw TypeError"],
  ["reward: () => undefined", "in what encoding.reward gave"],
  ["actions: () => [{ name: 'sail', choices: [] }]", "in what encoding.actions gave"],
  ["rewards: () => 0", "encodings.0.rewards"],
])("a game of your own with %s is an error", async (flaw, message) => {
  const source = readFileSync(SONAR, "utf8").replace("[encoding]", "[{ ...encoding, ...flaw }]");
  const game = join(scratch({ "sonar.ts": `const flaw = { ${flaw} };\n${source}` }), "sonar.ts");
  await expect(open({ game }).then((environment) => playEpisode(environment, 1))).rejects.toThrow(
    message,
  );
});
