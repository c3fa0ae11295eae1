import { existsSync, statSync } from "node:fs";
import { installedPath } from "../files/install.ts";
import { warn } from "./print.ts";

/** A path, alone or after `name=` or `--flag=`. */
const EXAMPLE = /^(?<before>[^=]*=)?(?<path>(\.[\\/])?examples[\\/][^,]+)(?<after>,.*)?$/;

/** The manual's commands name `examples/…`, which after an install is inside Ergon's package. */
export function withInstalledExamples(args: readonly string[]): string[] {
  return args.map((word) => {
    const { before = "", path = "", after = "" } = EXAMPLE.exec(word)?.groups ?? {};
    if (path === "" || existsSync(path)) return word;
    const installed = installedPath(path);
    if (!existsSync(installed) || !statSync(installed).isFile()) return word;
    warn(`${path} is not in this folder, so Ergon's own is used: ${installed}`);
    return before + installed + after;
  });
}
