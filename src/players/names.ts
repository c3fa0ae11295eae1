import { basename, dirname } from "node:path";
import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";

interface Named {
  player: string;
  name?: string;
  where?: string;
}

/** A path, a command or a model may hold `=` too, but only after a `/`, `\` or `:`. */
const NAMED = /^([^=/\\:]+)=(.*)$/s;
const MAIN_FILE = /^(?!cmd:|llm:)(.*[\\/])?bot\.\w+$/i;

export function splitName<Spec extends Named>(spec: Spec): Spec {
  const [, name, player] = NAMED.exec(spec.player) ?? [];
  return name ? { ...spec, name: spec.name ?? name.trim(), player: player.trim() } : spec;
}

/** A name that the user gave stands. Any other that is taken gets a number: bot, bot-2, bot-3. */
export function distinctNames(specs: readonly Named[], wanted: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const { name, where } of specs) {
    if (name === undefined) continue;
    const refuse = (cause: string): InputError =>
      new InputError(where ? `${where}: ${cause}` : cause);
    if (taken.has(name))
      throw refuse(`two players are named ${quote(name)}. Give each its own name.`);
    if (/\p{Cc}/u.test(name))
      throw refuse(`the name ${quote(name)} has a line break or a control character. Remove it.`);
    taken.add(name);
  }
  const preferred = byFolderWhereAlike(specs, wanted);
  return specs.map(({ name }, i) => {
    if (name !== undefined) return name;
    let free = preferred[i];
    for (let copy = 2; taken.has(free); copy++) free = `${preferred[i]}-${copy}`;
    taken.add(free);
    return free;
  });
}

/** In a field of red/bot.py and blue/bot.ts, only the folders tell the players apart. */
function byFolderWhereAlike(specs: readonly Named[], wanted: readonly string[]): string[] {
  const folders = specs.map(({ player, name }) =>
    name === undefined && MAIN_FILE.test(player) ? basename(dirname(player)) : undefined,
  );
  const areAlike = new Set(folders.filter(Boolean)).size > 1;
  return folders.map((folder, i) =>
    areAlike && folder && !/^\.+$/.test(folder) ? folder : wanted[i],
  );
}
