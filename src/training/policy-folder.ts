// An exported policy as a bot's folder: its weights, and a script that hands them to Ergon.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import { makeFolder, onFile, readBytes, writeAtomically } from "../files/disk.ts";
import { sourceOf } from "../files/game-module.ts";
import { isClutter } from "../players/bots/entries/clutter.ts";
import { MAIN_FILES, MANIFESTS } from "../players/bots/layout.ts";
import { MAX_FROZEN_BYTES } from "../players/bots/options.ts";
import { fitPolicy, requireFormat } from "../policy/bot.ts";
import type { Encoder } from "../policy/encoder.ts";
import {
  networkSchema,
  POLICY_FORMAT,
  policySchema,
  type Network,
  type Policy,
} from "../policy/format.ts";

const FILES = { script: "bot.js", policy: "policy.json", game: "game.js" };

/** So many still fit the sandbox's default memory, and take a twentieth of its compute. */
const MAX_WEIGHTS = 2_000_000;
/** Enough to give back any float32 exactly. */
const FLOAT32_DIGITS = 9;

/** The bundler labels each package's module with its path, which tells of the author's folders. */
const PACKAGE_PATH = /(?<=__commonJS\(\{")[^"]*\/(node_modules\/)/g;

const builtInScript = (game: string): string => `import { policyBot } from "ergon-arena";
import { encodings } from "ergon-arena/${game}";
import policy from "./${FILES.policy}";

export default policyBot(policy, encodings);
`;

const OWN_GAME_SCRIPT = `import { policyBot } from "ergon-arena";
import game from "./${FILES.game}";
import policy from "./${FILES.policy}";

export default policyBot(policy, game.withRules(policy.rules).encodings);
`;

export function writePolicyFolder(
  folder: string,
  network: Network,
  game: Game,
  encoder: Encoder,
): void {
  const policy: Policy = {
    format: POLICY_FORMAT,
    game: game.name,
    rules: game.rulesVersion,
    encoding: encoder.version,
    features: encoder.features.map(({ name }) => name),
    actions: encoder.actions.map(({ name, choices }) => ({ name, choices: [...choices] })),
    network: compact(parseOrThrow(networkSchema, network, "The network")),
  };
  fitPolicy(policy, game, encoder.seating);
  const source = sourceOf(game.original);
  requireReplaceable(folder);
  onFile(folder, "write", () => makeFolder(folder));
  writeAtomically(join(folder, FILES.policy), `${JSON.stringify(policy)}\n`);
  if ("code" in source)
    writeAtomically(join(folder, FILES.game), source.code.replace(PACKAGE_PATH, "$1"));
  const script = "code" in source ? OWN_GAME_SCRIPT : builtInScript(game.name);
  writeAtomically(join(folder, FILES.script), script);
}

/** The policy in a folder that is as it was exported. One with a changed script is just a bot. */
export function readPolicyFolder(folder: string): Policy | undefined {
  if (!isExported(folder)) return undefined;
  // The bundler has read it as JSON by now.
  const policy: unknown = JSON.parse(textOf(join(folder, FILES.policy)));
  requireFormat(policy);
  return parseOrThrow(policySchema, policy, FILES.policy);
}

function isExported(folder: string): boolean {
  const main = [...MANIFESTS, ...MAIN_FILES].find((name) => existsSync(join(folder, name)));
  if (main !== FILES.script) return false;
  const script = textOf(join(folder, main));
  const [, game = ""] = /"ergon-arena\/(\w+)"/.exec(script) ?? [];
  return script === OWN_GAME_SCRIPT || script === builtInScript(game);
}

function compact(network: Network): Network {
  const count = network.layers.reduce(
    (sum, { weights }) => sum + weights.length * weights[0].length,
    0,
  );
  if (count > MAX_WEIGHTS)
    throw new InputError(`The network has ${count} weights, and the limit is ${MAX_WEIGHTS}.`);
  const short = (row: number[]): number[] =>
    row.map((weight) => Number(Math.fround(weight).toPrecision(FLOAT32_DIGITS)));
  const layers = network.layers.map(({ weights, biases, activation }) => {
    return { weights: weights.map(short), biases: short(biases), activation };
  });
  return { ...network, layers };
}

function requireReplaceable(folder: string): void {
  if (folder === "") throw new InputError("The name of the policy's folder is empty.");
  if (!existsSync(folder)) return;
  const names = onFile(folder, "write", () => readdirSync(folder));
  if (names.every(isClutter) || isExported(folder)) return;
  throw new InputError(
    `${folder}: this folder holds something other than an exported policy, so it is not overwritten. Name a new folder.`,
  );
}

function textOf(file: string): string {
  return new TextDecoder().decode(readBytes(file, MAX_FROZEN_BYTES)).replaceAll("\r\n", "\n");
}
