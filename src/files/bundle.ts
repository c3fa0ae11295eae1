import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildFailure, BuildOptions, Message, Plugin } from "esbuild";
import { InputError } from "../core/errors.ts";
import { listProblems } from "../core/problems.ts";
import { installedPath } from "./install.ts";

interface Manifest {
  exports: Record<string, { browser?: string; default?: string } | undefined>;
}

/** Lets a user's file import Ergon's portable half wherever Ergon is installed. */
const ergonImports: Plugin = {
  name: "ergon",
  setup(build) {
    const { exports } = JSON.parse(readFileSync(installedPath("package.json"), "utf8")) as Manifest;
    build.onResolve({ filter: /^ergon-arena(\/|$)/ }, ({ path }) => {
      const entry =
        exports[
          join(".", path)
            .replace(/^ergon-arena/, ".")
            .replaceAll("\\", "/")
        ];
      const file = entry?.browser ?? entry?.default;
      return file === undefined
        ? undefined
        : build.resolve(file, { kind: "import-statement", resolveDir: installedPath() });
    });
  },
};

/** Bundles a user's TypeScript or JavaScript file with all that it imports. */
export async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const esbuild = await import("esbuild");
  try {
    const { outputFiles } = await esbuild.build({
      entryPoints: [entry],
      bundle: true,
      logLevel: "silent",
      ...options,
      plugins: [...(options.plugins ?? []), ergonImports],
      write: false,
    });
    return outputFiles[0].text;
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw new InputError(listProblems(errors.map((message) => describe(entry, message))));
  }
}

function describe(entry: string, { location, text }: Message): string {
  return location ? `${location.file}:${location.line}: ${text}` : `${entry}: ${text}`;
}
