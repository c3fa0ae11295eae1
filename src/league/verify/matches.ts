// Holds each stored match to its plan and to its replay.
import { join } from "node:path";
import { isSameData } from "../../core/data.ts";
import { check } from "../../core/schema/check.ts";
import { DATABASE_FILE, REPLAY_FOLDER } from "../../files/league-folder.ts";
import { footerSchema } from "../../replay/format.ts";
import { seedOfMatch, type Plan } from "../plan.ts";
import type { Records } from "../reporter.ts";
import type { Seating, StoredMatch } from "../store/store.ts";
import { checkAll } from "./check-all.ts";
import type { Claim, Terms } from "./claim.ts";

const REPLAY_PATH = new RegExp(`^${REPLAY_FOLDER}/[^/\\\\]+$`);

export interface CheckingOptions {
  /** How many threads check replays; one for each core if left out. */
  workers?: number;
  onProgress?: (progress: { done: number; total: number }) => void;
}

export interface CheckedMatches {
  matches: number;
  replays: number;
  /** In the order of the matches. */
  problems: string[];
}

interface Seated {
  seating: Seating;
  terms: Terms;
}

/** `onSoundRows` is called if all rows are sound, while the last replays are still being checked. */
export async function checkMatches(
  folder: string,
  records: Records,
  { workers, onProgress }: CheckingOptions,
  onSoundRows: () => void,
): Promise<CheckedMatches> {
  const { game, plan, store } = records;
  const found = { matches: 0, replays: 0 };
  const faults: { place: number; fault: string }[] = [];
  const total = store.count();
  const settle = (place: number, fault?: string): void => {
    if (fault) faults.push({ place, fault });
    found.matches += 1;
    onProgress?.({ done: found.matches, total });
  };

  function* claims(): Generator<Claim & { place: number }> {
    const seatings = seatingsOf(records);
    let [place, areSound] = [0, true];
    for (const match of store.allMatches()) {
      const { seating, terms } = seatings.get(match.seating) as Seated;
      const fault = faultOfRow(match, seating, plan);
      place += 1;
      if (fault) {
        const row = `seating ${seating.id}, round ${match.round}`;
        areSound = false;
        settle(place, `${join(folder, DATABASE_FILE)}: ${row}: ${fault}.`);
      } else if (match.replay === undefined) settle(place);
      else yield { file: join(folder, match.replay), match, terms, place };
    }
    if (areSound) onSoundRows();
  }

  for await (const [{ place }, fault] of checkAll("claim", claims(), game, workers)) {
    found.replays += 1;
    settle(place, fault);
  }
  return { ...found, problems: faults.sort((a, b) => a.place - b.place).map(({ fault }) => fault) };
}

/** By their ids. */
function seatingsOf({ plan: { ticks, every }, store }: Records): Map<number, Seated> {
  const configs = store.configs();
  const byName = new Map<string, Terms["entrants"]>();
  for (const entrant of [...store.entrants(), ...(store.note("earlierEntrants") ?? [])])
    byName.set(entrant.name, [...(byName.get(entrant.name) ?? []), entrant]);
  const termsOf = ({ configHash, players }: Seating): Terms => {
    // In an edited database the players may be no list, which the check of each row then tells.
    const entrants = [players].flat().flatMap((name) => byName.get(name) ?? []);
    return { configHash, config: configs.get(configHash), entrants, ticks, every };
  };
  return new Map(
    store.seatings().map((seating) => [seating.id, { seating, terms: termsOf(seating) }]),
  );
}

/** What is wrong with the match as it is stored, if anything. */
export function faultOfRow(
  match: StoredMatch,
  { players }: Seating,
  plan: Plan,
): string | undefined {
  const result = check(footerSchema.shape.result, match.result).data;
  if (result?.status !== "finished" || (result.winner !== null && result.winner >= players.length))
    return "it is not the result of a finished match";
  if (result.seed !== seedOfMatch(plan, players, match.round))
    return "it was played on another seed";
  const names = result.players.map(({ name }) => name);
  if (!isSameData(names, players)) return "it was played by others";
  if (match.replay !== undefined && !REPLAY_PATH.test(match.replay))
    return `its replay is not in ${REPLAY_FOLDER}/`;
  return undefined;
}
