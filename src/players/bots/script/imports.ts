// What a script may import.
import { existsSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Plugin } from "esbuild";
import { installedPath } from "../../../files/install.ts";

/** The global through which a bundle asks its realm for one of Node's modules. */
export const REQUIRE = "ergonRequire";

/** Turns an import of Node's own modules into a call, so that the bundle is a plain script. */
export function nodeModules(sandbox: boolean): Plugin {
  return {
    name: "node",
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
        if (!isBuiltin(path)) return undefined;
        if (!sandbox || kind !== "import-statement") return { path, namespace: "node" };
        return { errors: [{ text: `a sandboxed script cannot import Node's module "${path}".` }] };
      });
      build.onLoad({ filter: /./, namespace: "node" }, ({ path }) => ({
        contents: `module.exports = ${REQUIRE}(${JSON.stringify(path)});`,
      }));
    },
  };
}

/** esbuild would inline any file at all. It gives real paths, so a link leads nowhere new. */
export function guardFiles(confinedTo: string | undefined): Plugin {
  const open = confinedTo === undefined ? undefined : openFolders(realpathSync(confinedTo));
  const objection = (file: string): string | undefined => {
    if (basename(file).startsWith(".env")) return "a bot may not import a .env file.";
    if (!open || open.some((folder) => isPlainlyInside(folder, file))) return undefined;
    return (
      `a sandboxed bot may import only from its own folder, and ${basename(file)} is hidden ` +
      "or lies outside it. Move that file into the bot's folder."
    );
  };
  return {
    name: "guard",
    setup(build) {
      build.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
        const text = objection(path);
        return text === undefined ? undefined : { errors: [{ text }] };
      });
      // esbuild reads what a tsconfig.json extends without asking, and quotes it if it is not JSON.
      build.onEnd(({ errors }) => {
        for (const error of errors) {
          const file = error.location && resolve(error.location.file);
          const text = file && existsSync(file) && objection(realpathSync(file));
          if (text) Object.assign(error, { text, location: null });
        }
      });
    },
  };
}

/** The bot's own folder, Ergon's helpers, and the packages installed above either. */
function openFolders(folder: string): string[] {
  const packages = [dirname(folder), installedPath()].flatMap(packageFoldersAbove);
  return [folder, realpathSync(installedPath("dist", "portable")), ...packages];
}

export function packageFoldersAbove(folder: string): string[] {
  return withParents(folder)
    .map((parent) => join(parent, "node_modules"))
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => basename(path) === "node_modules");
}

function withParents(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...withParents(dirname(folder))];
}

function isPlainlyInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !isAbsolute(path) && path.split(sep).every((step) => step[0] !== "." || step === ".pnpm");
}
