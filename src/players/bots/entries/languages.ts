// The languages in which a bot may be handed in with no bot.yaml.
import { basename } from "node:path";
import { MANIFESTS } from "../layout.ts";

export interface Language {
  name: "script" | "python" | "wasm" | "java" | "jar" | "c" | "cpp" | "rust" | "go";
  ending: RegExp;
  /** What tells a program's main file from its modules. */
  entryPoint?: RegExp;
}

const C_MAIN = /\bint\s+main\s*\(/;

const LANGUAGES: Language[] = [
  {
    name: "script",
    ending: /(?<!\.(d|test|spec|config))\.[cm]?[jt]s$/i,
    entryPoint: /\bexport\s+default\b|\bmodule\.exports\s*=/,
  },
  { name: "python", ending: /\.py$/i, entryPoint: /\bstdin\b|\binput\(\)/ },
  { name: "wasm", ending: /\.wasm$/i },
  { name: "java", ending: /\.java$/i, entryPoint: /\bvoid\s+main\s*\(/ },
  { name: "jar", ending: /\.jar$/i },
  { name: "c", ending: /\.c$/, entryPoint: C_MAIN },
  { name: "cpp", ending: /\.(cpp|cc|cxx)$/i, entryPoint: C_MAIN },
  { name: "rust", ending: /\.rs$/i, entryPoint: /\bfn\s+main\s*\(/ },
  { name: "go", ending: /\.go$/i, entryPoint: /\bfunc\s+main\s*\(/ },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(path));
}

export function isManifest(path: string): boolean {
  return MANIFESTS.includes(basename(path).toLowerCase());
}
