// Chooses what a fork server imports ahead. That must change nothing, so it is only what the bot
// itself imports before any of its code could, say, set a variable that numpy reads as it loads.
import { textOf, type FrozenFile } from "../process/files.ts";
import { importedPaths, moduleOf } from "./imports.ts";

/** As they load, these keep nothing that is a process's own, such as its id or the time. */
const FORKABLE = words(`__future__ abc argparse array ast base64 bisect cmath collections
  collections/abc contextlib copy csv dataclasses datetime decimal enum fractions functools gc
  graphlib gzip hashlib heapq inspect io itertools json math numbers operator os pathlib pickle
  pprint queue random re select shutil signal statistics string struct subprocess sys textwrap
  threading time traceback types typing warnings weakref zlib
  numpy numpy/fft numpy/linalg numpy/random numpy/typing`);

/** These are left for the bot to import, and change nothing for those that follow. */
const HARMLESS = words(`asyncio atexit concurrent importlib logging multiprocessing secrets socket
  tempfile typing_extensions uuid`);

const MOST_FILES = 100;
const HEAD_CHARACTERS = 200_000;
const STRING_OR_COMMENT = /#.*|("""|'''|"|')(?:\\[^]|[^\\])*?(?:\1|\\?$)/g;
const START_OF_STATEMENT = /\n(?=[^\s)\]}])/;
const IMPORT = /^(from|import)\b[^;]*$/;
const NO_EFFECT = {
  text: /^(\w{0,2}"")?\s*$/,
  function: /^(@|(async +)?def\b)/,
  class: /^class\b(?![^]*environ)/,
  constant: /^\w+\s*[:=](?![^]*([\w\])] *\(|;|environ))/,
};
const ONLY_AS_MAIN = /^if __name__ == "":/;
/** numpy loads it only when it is first used. */
const USES_NUMPY_RANDOM = /\b(np|numpy)\.random\b/;

export function importsAhead(files: readonly FrozenFile[], main: string): string[] {
  const own = new Map(files.map((file) => [moduleOf(file.path), file]));
  const ownNames = new Set(files.map(({ path }) => moduleOf(path)?.split("/")[0]));
  const visited = new Set<FrozenFile>();
  const ahead = new Set<string>();

  /** Each says whether what it has followed is still without effect. */
  function followFile(file: FrozenFile | undefined): boolean {
    if (!file || visited.has(file)) return true;
    if (visited.add(file).size > MOST_FILES) return false;
    return statementsOf(file).every((statement) =>
      IMPORT.test(statement)
        ? importedPaths(statement, file.path).every(followImport)
        : hasNoEffect(statement, file.path === main),
    );
  }

  function followImport(path: string): boolean {
    const [name] = path.split("/");
    if (ownNames.has(name)) return followFile(own.get(path));
    if (FORKABLE.has(path)) ahead.add(path);
    return FORKABLE.has(name) || HARMLESS.has(name);
  }

  followFile(files.find(({ path }) => path === main));
  if (ahead.has("numpy") && [...visited].some((file) => USES_NUMPY_RANDOM.test(textOf(file))))
    ahead.add("numpy/random");
  return [...ahead].map((path) => path.replaceAll("/", "."));
}

function hasNoEffect(statement: string, isInMain: boolean): boolean {
  if (ONLY_AS_MAIN.test(statement)) return !isInMain;
  return Object.values(NO_EFFECT).some((kind) => kind.test(statement));
}

/** Those at the top level, each with its block, and with its strings emptied. */
function statementsOf(file: FrozenFile): string[] {
  const text = textOf(file).replace(/^\uFEFF/, "");
  const statements = text
    .slice(0, HEAD_CHARACTERS)
    .replace(/\r\n?/g, "\n")
    .replace(STRING_OR_COMMENT, (found) => (found.startsWith("#") ? "" : '""'))
    .split(START_OF_STATEMENT);
  return text.length > HEAD_CHARACTERS ? [...statements.slice(0, -1), "unread()"] : statements;
}

function words(list: string): Set<string> {
  return new Set(list.split(/\s+/));
}
