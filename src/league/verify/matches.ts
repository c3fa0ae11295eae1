// Holds each stored match to its plan and to its replay.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { REPLAY_FOLDER } from "../../files/league-folder.ts";
import { readReplay } from "../../files/replay-reader.ts";
import { footerSchema, type Identity, type Replay } from "../../replay/format.ts";
import { verifyReplay } from "../../replay/verify.ts";
import { hashOfConfig, seedOfMatch, type Plan } from "../plan.ts";
import { simulate } from "../play/simulate.ts";
import { inFull } from "../store/configs.ts";
import type { Seating, StoredMatch } from "../store/store.ts";
import { differenceOf } from "./difference.ts";

const REPLAY_PATH = new RegExp(`^${REPLAY_FOLDER}/[^/\\\\]+$`);

export interface Context {
  folder: string;
  game: Game;
  plan: Plan;
  entrants: Identity[];
  /** As they are stored, by their hashes. */
  configs: ReadonlyMap<string, unknown>;
}

/** What is wrong with the match as it is stored, if anything. */
export function faultOfRow(
  match: StoredMatch,
  { players }: Seating,
  plan: Plan,
): string | undefined {
  const result = footerSchema.shape.result.safeParse(match.result).data;
  if (result?.status !== "finished" || (result.winner !== null && result.winner >= players.length))
    return "it is not the result of a finished match";
  if (result.seed !== seedOfMatch(plan, players, match.round))
    return "it was played on another seed";
  const names = result.players.map(({ name }) => name);
  if (!isDeepStrictEqual(names, players)) return "it was played by others";
  if (match.replay !== undefined && !REPLAY_PATH.test(match.replay))
    return `its replay is not in ${REPLAY_FOLDER}/`;
  return undefined;
}

export async function faultOfReplay(
  path: string,
  match: StoredMatch,
  seating: Seating,
  context: Context,
): Promise<string | undefined> {
  const file = join(context.folder, path);
  try {
    const fault = await faultIn(await readReplay(file), match, seating, context);
    return fault && `${file}: ${fault}.`;
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
}

async function faultIn(
  replay: Replay,
  match: StoredMatch,
  seating: Seating,
  { game, plan, entrants, configs }: Context,
): Promise<string | undefined> {
  const { status, message } = verifyReplay(replay, game);
  const { config, seed, players, substepLimit } = replay.header;
  if (status !== "verified") return message;
  if (replay.digest !== match.digest) return "this is not the replay that the league recorded";
  if (!isDeepStrictEqual(replay.footer?.result, match.result))
    return "the stored result is not the replay's";
  const stored = configs.get(seating.configHash);
  const isPlanned =
    hashOfConfig(config) === seating.configHash ||
    (stored !== undefined && isDeepStrictEqual(inFull(game, config), inFull(game, stored)));
  if (!isPlanned || substepLimit !== plan.ticks) return "it was played under another config";
  const stranger = players.find(
    ({ name, hash }) => !entrants.some((each) => each.name === name && each.hash === hash),
  );
  if (stranger) return `${stranger.name} is not the one that was entered`;
  if (players.length > 0) return undefined;
  const { survey } = await simulate({ game, config, seed, players: [], substepLimit }, plan.every);
  return differenceOf(match.survey, JSON.parse(JSON.stringify(survey))) === undefined
    ? undefined
    : "the stored figures are not the simulation's";
}
