import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import * as z from "zod";
import { InputError } from "../../../core/errors.ts";
import { bundle, type Bundle } from "../../../files/bundle.ts";
import { readBytes, tooLarge } from "../../../files/disk.ts";
import type { Frozen } from "../../entrant.ts";
import { MAX_FROZEN_BYTES } from "../options.ts";
import { guardFiles, nodeModules, REQUIRE } from "./imports.ts";

export const scriptContentSchema = z.object({
  /** An expression whose value is the guest's `Module`. */
  code: z.string(),
  map: z.string(),
  /** A module of Node's that it imports, which no sandbox has. */
  needs: z.string().optional(),
});

export type ScriptContent = z.infer<typeof scriptContentSchema>;

/** `within` is the folder that a sandboxed script's imports may not leave, or its file alone. */
export async function freezeScript(
  file: string,
  shownAs: string,
  { sandbox, within = dirname(realpathSync(file)) }: { sandbox: boolean; within?: string },
): Promise<Omit<Frozen<ScriptContent>, "name">> {
  if (statSync(file).size > MAX_FROZEN_BYTES) throw tooLarge(shownAs, MAX_FROZEN_BYTES);
  const { code, map, inputs } = await bundle(shownAs, {
    stdin: {
      contents: `import bot from ${JSON.stringify(file)}; ergonRegister(bot);`,
      resolveDir: dirname(file),
    },
    // A module may await at its top level. With no imports or exports left, it fits in a function.
    format: "esm",
    banner: { js: '(async function (ergonRegister) { "use strict";' },
    footer: { js: "})" },
    platform: "node",
    mainFields: ["module", "main"],
    target: "es2023",
    supported: { "import-meta": false, "dynamic-import": false, hashbang: false },
    define: { require: REQUIRE, ...(!sandbox && placeOf(file)) },
    sourcemap: "external",
    sourcesContent: false,
    plugins: [nodeModules(sandbox), guardFiles(sandbox ? within : undefined)],
  });
  if (code.length > MAX_FROZEN_BYTES) throw tooLarge(shownAs, MAX_FROZEN_BYTES);
  if (inputs[inputs["<stdin>"].imports[0].path].format === undefined) {
    throw new InputError(
      `${shownAs}:1: it has no default export. Write: export default ({ state, player }) => ({ … })`,
    );
  }
  return {
    kind: "script",
    hash: hashOf(inputs),
    content: { code, map, needs: nodeModuleIn(inputs) },
  };
}

function nodeModuleIn(inputs: Bundle["inputs"]): string | undefined {
  return Object.values(inputs)
    .flatMap(({ imports }) => imports)
    .find(({ path, kind }) => kind === "import-statement" && path.startsWith("node:"))?.original;
}

/** Lets a trusted script find the files that lie beside it. */
function placeOf(file: string): Record<string, string> {
  const [filename, folder] = [JSON.stringify(file), JSON.stringify(dirname(file))];
  return {
    "import.meta.url": JSON.stringify(pathToFileURL(file).href),
    "import.meta.filename": filename,
    "import.meta.dirname": folder,
    __filename: filename,
    __dirname: folder,
  };
}

/** Of the sources, because the bundle itself holds their names and places. */
function hashOf(inputs: Bundle["inputs"]): string {
  const hash = createHash("sha256");
  for (const input of Object.keys(inputs)) {
    if (input === "<stdin>" || /^(node|\(disabled\)):|^data:|^<data:/.test(input)) continue;
    const bytes = readBytes(input.replace(/ with \{.*\}$/, ""), MAX_FROZEN_BYTES);
    hash.update(`${bytes.length}:`).update(bytes);
  }
  return hash.digest("hex");
}
