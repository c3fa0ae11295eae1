// Tells from what was written which kind of bot it is.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { onFile } from "../../files/disk.ts";
import type { Frozen } from "../entrant.ts";
import { MAIN_FILES, MANIFESTS } from "./layout.ts";
import type { BotOptions } from "./options.ts";
import { namingWord } from "./process/command.ts";
import {
  freezeCommand,
  freezePythonFile,
  freezePythonFolder,
  freezeManifest,
} from "./process/freeze.ts";
import { freezeScript } from "./script/freeze.ts";
import { requireFrozenCopy } from "./travel.ts";

type Nameless = Omit<Frozen<unknown>, "name">;

const SCRIPT = /\.[cm]?[jt]s$/i;

/** Takes a script, a Python file, a folder or `cmd:…`. A relative path starts at `folder`. */
export async function freezeBot(
  source: string,
  folder: string,
  { sandbox = false }: BotOptions,
): Promise<Frozen<unknown>> {
  const frozen = await freeze(source, folder, sandbox);
  if (sandbox) requireFrozenCopy({ ...frozen, source });
  return frozen;
}

async function freeze(source: string, folder: string, sandbox: boolean): Promise<Frozen<unknown>> {
  if (/^cmd:/i.test(source)) {
    const line = source.slice("cmd:".length).trim();
    return { name: parse(namingWord(line)).name, ...freezeCommand(line, resolve(folder)) };
  }
  const path = resolve(folder, source);
  if (onFile(source, "read", () => statSync(path)).isDirectory())
    return { name: basename(path), ...(await freezeFolder(path, source, sandbox)) };
  if (MANIFESTS.includes(basename(path)))
    return { name: basename(dirname(path)), ...(await freezeManifest(path, dirname(source))) };
  return { name: parse(path).name, ...(await freezeFile(path, source, sandbox)) };
}

async function freezeFile(file: string, source: string, sandbox: boolean): Promise<Nameless> {
  if (SCRIPT.test(file)) return freezeScript(file, source, { sandbox });
  if (/\.wasm$/i.test(file)) return (await import("./wasm/freeze.ts")).freezeWasm(file, source);
  if (/\.py$/i.test(file)) return freezePythonFile(file, source, sandbox);
  throw new InputError(
    `${source}: a bot's file ends in .ts, .js, .py or .wasm. Run any other program as "cmd:<command line>", ` +
      "or put it in a folder with a bot.yaml that says how to run it.",
  );
}

async function freezeFolder(folder: string, source: string, sandbox: boolean): Promise<Nameless> {
  const isThere = (name: string): boolean => existsSync(join(folder, name));
  const manifest = MANIFESTS.find(isThere);
  if (manifest) return freezeManifest(join(folder, manifest), source);
  const mains = MAIN_FILES.filter(isThere);
  if (mains.length === 0) {
    throw new InputError(
      `${source}: this folder holds no bot. Give it a ${MAIN_FILES.join(", a ")} or a bot.yaml with a run command.`,
    );
  }
  const [main] = mains;
  if (main === "bot.wasm") return freezeFile(join(folder, main), join(source, main), sandbox);
  if (main === "bot.py") return freezePythonFolder(folder, source);
  if (mains.includes("bot.py")) {
    throw new InputError(
      `${source}: this folder holds both ${main} and bot.py. Name the file that should play, or remove the other.`,
    );
  }
  return freezeScript(join(folder, main), join(source, main), { sandbox, folder });
}
