import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../../core/errors.ts";
import type { Frozen } from "../../entrant.ts";
import { importedPaths } from "../python/imports.ts";
import type { ProcessContent } from "./content.ts";
import { fingerprint, Freezer, textOf, type FrozenFile } from "./files.ts";
import { manifestSchema } from "./manifest.ts";

export type FrozenProcess = Omit<Frozen<ProcessContent>, "name">;

export function freezeCommand(run: string, home: string): FrozenProcess {
  if (run === "") throw new InputError('cmd: needs a command line, as in "cmd:java -jar bot.jar".');
  return { kind: "process", hash: fingerprint({ run }), content: { form: "command", run, home } };
}

/** Outside the sandbox it takes along the modules beside it that it imports. */
export function freezePythonFile(file: string, shownAs: string, sandbox: boolean): FrozenProcess {
  const [home, main] = [dirname(file), basename(file)];
  const freezer = new Freezer(home, shownAs);
  freezer.addFile(main);
  if (!sandbox) addImportedNeighbours(freezer, home);
  const { files } = freezer;
  return {
    kind: "process",
    hash: fingerprint([files[0].base64, ...files.slice(1)]),
    content: {
      form: "python",
      files,
      main,
      ...(sandbox ? { leftBehind: mentioned(files[0], home) } : { home }),
    },
  };
}

function mentioned(file: FrozenFile, home: string): string[] {
  const text = textOf(file);
  return readdirSync(home).filter((name) => text.includes(basename(name, ".py")));
}

export function freezePythonFolder(folder: string, shownAs: string, main: string): FrozenProcess {
  const freezer = new Freezer(folder, shownAs);
  freezer.addFolder();
  const content = { form: "python", files: freezer.files, main } as const;
  return { kind: "process", hash: fingerprint(content), content };
}

export async function freezeManifest(file: string, shownAs: string): Promise<FrozenProcess> {
  const { Settings } = await import("../../../files/settings/settings.ts");
  const { run, build } = new Settings(manifestSchema).readFile(file).resolve();
  const freezer = new Freezer(dirname(file), shownAs, build !== undefined);
  freezer.addFolder();
  const content = { form: "recipe", files: freezer.files, run, ...(build && { build }) } as const;
  return { kind: "process", hash: fingerprint(content), content };
}

function addImportedNeighbours(freezer: Freezer, home: string): void {
  const seen = new Set([basename(freezer.files[0].path, ".py")]);
  // The list grows as it is read, which follows imports of imports.
  for (const file of freezer.files) {
    for (const name of file.path.endsWith(".py") ? importedPaths(textOf(file), file.path) : []) {
      if (seen.has(name) || !/^\w+$/.test(name)) continue;
      seen.add(name);
      if (existsSync(join(home, name, "__init__.py"))) freezer.addFolder(name);
      else if (existsSync(join(home, `${name}.py`))) freezer.addFile(`${name}.py`);
    }
  }
}
