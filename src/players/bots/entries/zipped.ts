// Freezes a zip by way of a temporary folder, which no message and no frozen copy may name.
import { relative } from "node:path";
import { InputError, isInputError, problemsIn } from "../../../core/errors.ts";
import { makeTemporaryFolder, removeFolder } from "../../../files/temporary.ts";
import type { Frozen } from "../../entrant.ts";
import { isScript } from "../../kinds.ts";
import type { ScriptContent } from "../script/freeze.ts";
import { unzip } from "./archive.ts";

type Nameless = Omit<Frozen<unknown>, "name">;

const keptUntilExit: string[] = [];

export async function freezeZipped(
  file: string,
  shownAs: string,
  freeze: (folder: string) => Promise<Nameless>,
): Promise<Nameless> {
  const folder = makeTemporaryFolder("zip");
  const renamed = (text: string, name: string): string =>
    text.replaceAll(relative(".", folder), folder).replaceAll(folder, () => name);
  try {
    await unzip(file, shownAs, folder);
    const frozen = await freeze(folder);
    if (!isScript(frozen)) return frozen;
    const content = frozen.content as ScriptContent;
    // A trusted script may read the files beside it.
    if (content.code.includes(`"${folder}`) || content.code.includes(`"file://${folder}`))
      keepUntilExit(folder);
    const map = renamed(content.map, JSON.stringify(shownAs).slice(1, -1));
    return { ...frozen, content: { ...content, map } };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const problems = problemsIn(error).map((problem) => renamed(problem, shownAs));
    throw new InputError(problems, { cause: error.cause });
  } finally {
    if (!keptUntilExit.includes(folder)) removeFolder(folder);
  }
}

function keepUntilExit(folder: string): void {
  if (keptUntilExit.push(folder) === 1)
    process.once("exit", () => keptUntilExit.forEach(removeFolder));
}
