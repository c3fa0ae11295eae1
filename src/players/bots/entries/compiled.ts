// Writes the bot.yaml that a compiled bot came without.
import { isUtf8 } from "node:buffer";
import { basename, dirname, join, posix } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { fingerprint, Freezer, textOf, type FrozenFile } from "../process/files.ts";
import type { FrozenProcess } from "../process/freeze.ts";
import { languageOf, type Language } from "./languages.ts";

interface Recipe {
  files: FrozenFile[];
  build?: string;
  run: string;
}

/** No source is likely to have this name, nor a program that its author has built. */
const OUTPUT = "ergon-build";
const NOT_CODE = /\/\*.*?(\*\/|$)|\/\/[^\n]*|"(\\.|[^"\\\n])*"/gs;
const PACKAGE = /\bpackage\s+([\p{L}\p{N}_.]+)\s*;/u;
const PUBLIC_CLASS = /^public\s+(?:final\s+)?class\s+([\p{L}\p{N}_]+)/mu;
const ANY_CLASS = /^(?:final\s+)?class\s+([\p{L}\p{N}_]+)/gmu;

/** A file that plays alone, without its neighbours. */
export function freezeSourceFile(file: string, shownAs: string): FrozenProcess {
  const freezer = new Freezer(dirname(file), shownAs);
  freezer.addFile(basename(file));
  return frozen(freezer.files, basename(file), shownAs);
}

/** `main` is a path from `folder`. */
export function freezeSources(folder: string, main: string, shownAs: string): FrozenProcess {
  // Java's packages lie beside each other, so it needs more than the main file's own folder.
  const home = languageOf(main)?.name === "java" ? "." : posix.dirname(main);
  const freezer = new Freezer(join(folder, home), join(shownAs, home), true);
  freezer.addFolder();
  return frozen(freezer.files, posix.relative(home, main), join(shownAs, main));
}

function frozen(files: FrozenFile[], main: string, shownAs: string): FrozenProcess {
  const language = languageOf(main);
  const own = files.find(({ path }) => path === main);
  if (!language || !own) throw new InputError(`${shownAs}: this is not a file that can be built.`);
  const content = { form: "recipe", ...recipeFor(language, own, files) } as const;
  return { kind: "process", hash: fingerprint(content), content };
}

function recipeFor(language: Language, main: FrozenFile, files: FrozenFile[]): Recipe {
  const modules = files.filter(
    (file) =>
      file !== main && language.ending.test(file.path) && !language.entryPoint?.test(textOf(file)),
  );
  const native = (build: string): Recipe => ({ files, build, run: `./${OUTPUT}` });
  switch (language.name) {
    case "java":
      return javaRecipe(main, files);
    case "jar":
      return { files, run: `java -jar ${words([main])}` };
    case "c":
      return native(`cc -O2 ${words([main, ...modules])} -lm -o ${OUTPUT}`);
    case "cpp":
      return native(`c++ -std=c++20 -O2 ${words([main, ...modules])} -o ${OUTPUT}`);
    case "rust":
      return native(`rustc --edition 2021 -O --crate-name bot ${words([main])} -o ${OUTPUT}`);
    default: {
      const beside = modules.filter(({ path }) => !/\/|_test\.go$/.test(path));
      return native(`go build -buildvcs=false -o ${OUTPUT} ${words([main, ...beside])}`);
    }
  }
}

/** javac finds the other classes by the source path, and so leaves out tests and old attempts. */
function javaRecipe(given: FrozenFile, others: FrozenFile[]): Recipe {
  const code = textOf(asUtf8(given)).replace(NOT_CODE, "");
  const steps = PACKAGE.exec(code)?.[1].split(".") ?? [];
  const beforeMain = code.slice(0, Math.max(0, code.search(/\bvoid\s+main\s*\(/)));
  const publicClass = PUBLIC_CLASS.exec(code)?.[1];
  const mainClass =
    publicClass ?? [...beforeMain.matchAll(ANY_CLASS)].at(-1)?.[1] ?? posix.parse(given.path).name;
  const folder = posix.dirname(given.path);
  // A browser or a course's site may have renamed the file, which javac does not allow.
  const wanted = posix.join(folder, `${mainClass}.java`);
  const main = { ...given, path: others.some(({ path }) => path === wanted) ? given.path : wanted };
  const files = others.map((file) => asUtf8(file === given ? main : file));
  const isInPackageFolder = `/${folder}`.endsWith(`/${steps.join("/")}`);
  const root = isInPackageFolder ? posix.join(folder, ...steps.map(() => "..")) : folder;
  const beside = isInPackageFolder ? [] : files.filter((file) => isSibling(file, main));
  return {
    files,
    build: `javac -encoding UTF-8 -sourcepath ${word(root)} -d ${OUTPUT} ${words([main, ...beside])}`,
    run: `java -cp ${OUTPUT} ${word([...steps, mainClass].join("."))}`,
  };
}

function isSibling(file: FrozenFile, main: FrozenFile): boolean {
  const isBeside = posix.dirname(file.path) === posix.dirname(main.path);
  const isHelper = (): boolean => !/\bvoid\s+main\s*\(|\bimport\s.*junit/.test(textOf(file));
  return isBeside && file.path !== main.path && file.path.endsWith(".java") && isHelper();
}

/** javac refuses both a byte order mark and the accents of an older Windows editor. */
function asUtf8(file: FrozenFile): FrozenFile {
  if (!/\.java$/i.test(file.path)) return file;
  const bytes = Buffer.from(file.base64, "base64");
  const otherwise = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "latin1";
  const text = bytes.toString(isUtf8(bytes) ? "utf8" : otherwise).replace(/^\ufeff/, "");
  return { ...file, base64: Buffer.from(text).toString("base64") };
}

function words(files: FrozenFile[]): string {
  return files.map(({ path }) => word(/^[-@]/.test(path) ? `./${path}` : path)).join(" ");
}

function word(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
