// Holds a stored match to its replay.
import { isDeepStrictEqual } from "node:util";
import { isSameData } from "../../core/data.ts";
import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { readReplay } from "../../files/replay-reader.ts";
import type { Identity, Replay } from "../../replay/format.ts";
import { verifyReplay } from "../../replay/verify.ts";
import { simulate } from "../play/simulate.ts";
import { hashOfConfig } from "../plan.ts";
import { inFull } from "../store/configs.ts";
import type { StoredMatch } from "../store/store.ts";
import { differenceOf } from "./difference.ts";

/** What a league says of one of its replays. It is plain data, which any thread can check. */
export interface Claim {
  file: string;
  match: StoredMatch;
  terms: Terms;
}

/** What the matches of one seating were played under. */
export interface Terms {
  configHash: string;
  /** As it is stored, if it is. */
  config: unknown;
  /** Its players, under each hash that they have had. */
  entrants: Identity[];
  ticks?: number;
  every?: number;
}

/** What is wrong with the claim, if anything. */
export async function faultOfClaim(claim: Claim, game: Game): Promise<string | undefined> {
  try {
    const fault = await faultIn(await readReplay(claim.file), claim, game);
    return fault && `${claim.file}: ${fault}.`;
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
}

async function faultIn(
  replay: Replay,
  { match, terms }: Claim,
  game: Game,
): Promise<string | undefined> {
  const { status, message } = verifyReplay(replay, game);
  const { config, seed, players, substepLimit } = replay.header;
  if (status !== "verified") return message;
  if (replay.digest !== match.digest) return "this is not the replay that the league recorded";
  if (!isDeepStrictEqual(replay.footer?.result, match.result))
    return "the stored result is not the replay's";
  if (!isPlanned(config, terms, game) || substepLimit !== terms.ticks)
    return "it was played under another config";
  const stranger = players.find(
    ({ name, hash }) => !terms.entrants.some((each) => each.name === name && each.hash === hash),
  );
  if (stranger) return `${stranger.name} is not the one that was entered`;
  if (players.length > 0) return undefined;
  const { survey } = await simulate({ game, config, seed, players: [], substepLimit }, terms.every);
  return differenceOf(match.survey, JSON.parse(JSON.stringify(survey))) === undefined
    ? undefined
    : "the stored figures are not the simulation's";
}

function isPlanned(config: unknown, { config: stored, configHash }: Terms, game: Game): boolean {
  if (stored === undefined) return hashOfConfig(config) === configHash;
  return (
    isSameData(config, stored) || isDeepStrictEqual(inFull(game, config), inFull(game, stored))
  );
}
