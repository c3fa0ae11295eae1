import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { build, BuildFailure, BuildOptions, Message, Metafile, Plugin } from "esbuild";
import { InputError } from "../core/errors.ts";
import { installedPath } from "./install.ts";

interface Manifest {
  exports: Record<string, { browser?: string; default?: string } | undefined>;
}

/** Lets a user's file import Ergon's portable half wherever Ergon is installed. */
const ergonImports: Plugin = {
  name: "ergon",
  setup(bundler) {
    const { exports } = JSON.parse(readFileSync(installedPath("package.json"), "utf8")) as Manifest;
    bundler.onResolve({ filter: /^ergon-arena(\/|$)/ }, ({ path }) => {
      const entry = exports[path.replace("ergon-arena", ".")];
      const file = entry?.browser ?? entry?.default;
      return file === undefined
        ? undefined
        : bundler.resolve(file, { kind: "import-statement", resolveDir: installedPath() });
    });
  },
};

export interface Bundle {
  code: string;
  /** Empty unless `sourcemap` was asked for. */
  map: string;
  /** Every file that went in, by its path from the working folder. */
  inputs: Metafile["inputs"];
}

/**
 * Bundles a user's TypeScript or JavaScript file with all that it imports. `options.stdin` may
 * stand in for the entry, which then only names the file in errors.
 */
export async function bundle(entry: string, options: BuildOptions): Promise<Bundle> {
  // To import it, Node would first scan all its source for the names that it exports.
  const esbuild = createRequire(import.meta.url)("esbuild") as { build: typeof build };
  try {
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: options.stdin ? [] : [entry],
      absWorkingDir: process.cwd(),
      outfile: "bundle.js",
      bundle: true,
      logLevel: "silent",
      ...options,
      plugins: [...(options.plugins ?? []), ergonImports],
      metafile: true,
      write: false,
    });
    const output = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    return { code: output(".js"), map: output(".js.map"), inputs: metafile.inputs };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw new InputError(errors.map((message) => describe(entry, message)));
  }
}

function describe(entry: string, { location, text }: Message): string {
  const place =
    location && location.file !== "<stdin>" ? `${location.file}:${location.line}` : entry;
  if (/^No matching export .* "default"$/.test(text) && place === entry)
    return `${entry}:1: it has no default export. Write "export default" before its function.`;
  const advice = text.startsWith("Could not resolve")
    ? ". Check the path, or install the package with npm."
    : "";
  return `${place}: ${text}${advice}`;
}
