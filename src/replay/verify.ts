import type { Change } from "../core/contract.ts";
import { isInputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import type { Rejection } from "../core/orders.ts";
import { plural } from "../core/wording.ts";
import type { World } from "../core/world.ts";
import { firstDifference } from "./difference.ts";
import type { Conduct, Header, Replay, TurnLine } from "./format.ts";
import { Referee } from "./referee.ts";
import { resolveStoredConfig, rulesOf } from "./rules.ts";

export interface Verdict {
  /** `other-rules` means that the rules which made the replay are not at hand. */
  status: "verified" | "unfinished" | "failed" | "other-rules";
  message: string;
  /** The first turn that differs, if one does. */
  turn?: number;
  digest: string;
}

type Finding = Omit<Verdict, "digest">;

/** Plays a replay's orders again. A game of your own must be given: a replay never loads code. */
export function verifyReplay(replay: Replay, game?: Game): Verdict {
  return { ...examine(replay, game), digest: replay.digest };
}

function examine(replay: Replay, given: Game | undefined): Finding {
  const { header, footer, turns } = replay;
  const game = rulesOf(header, given);
  if (typeof game === "string") return { status: "other-rules", message: game };
  const referee = refereeFor(game, header);
  if (typeof referee === "string")
    return { status: "failed", message: `the set-up is wrong: ${referee}` };
  for (const line of turns) {
    const { turn } = referee.world;
    const fault = checkTurn(referee, line);
    if (fault)
      return { status: "failed", turn, message: `turn ${turn} differs: ${fault}${doubtOf(game)}` };
  }
  const played = `${plural(turns.length, "turn")} ${turns.length === 1 ? "follows" : "follow"} the rules`;
  if (!footer)
    return { status: "unfinished", message: `it was cut off before its result; ${played}` };
  const fault = checkEnding(referee, replay);
  if (fault) return { status: "failed", message: `the result differs: ${fault}` };
  if (footer.digest !== replay.digest) {
    return {
      status: "failed",
      message: "the digest does not match: the file was edited after the match",
    };
  }
  return { status: "verified", message: played };
}

/** A replay names a plug-in, but holds nothing of its code. */
function doubtOf({ plugins }: Game): string {
  return plugins.length > 0 ? ". A plug-in may have been edited since" : "";
}

function refereeFor(game: Game, header: Header): Referee | string {
  if (header.substepLimit !== undefined && header.players.length > 0)
    return "a match has no substepLimit";
  try {
    const config = resolveStoredConfig(game, header.config);
    const referee = new Referee(game, { ...header, config });
    return firstDifference(header.frame, referee.world.frame(), ["frame"]) ?? referee;
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
}

function checkTurn(referee: Referee, line: TurnLine): string | null {
  const { world } = referee;
  const fault = checkConduct(referee, line);
  if (fault) return fault;
  if (referee.ending() !== null) return "the forfeits had ended the match";
  if (line.orders.length !== world.players) return `it needs ${plural(world.players, "order")}`;
  if (line.orders.some((orders, player) => orders !== null && !referee.isPlaying(player))) {
    return "a player who has forfeited gives orders";
  }
  const refusal = line.change && tryChange(world, line.change);
  if (refusal) return refusal;
  const { events, rejected } = referee.step(line.orders);
  return (
    firstDifference(line.hash, world.hash(), ["hash"]) ??
    firstDifference(line.frame, world.frame(), ["frame"]) ??
    firstDifference(line.events, events, ["events"]) ??
    firstDifference(line.rejected.map(placeOf), rejected.map(placeOf), ["rejected"])
  );
}

function tryChange(world: World, change: Change): string | null {
  try {
    world.change(change);
    return null;
  } catch (error) {
    if (isInputError(error)) return `its change is refused. ${error.message}`;
    throw error;
  }
}

/** Which order was dropped is a matter of the rules. The words for it may change. */
function placeOf({ player, path }: Rejection): Omit<Rejection, "reason"> {
  return { player, path };
}

function checkConduct(referee: Referee, line: Conduct & { turn: number }): string | null {
  const { world } = referee;
  if (referee.ending() !== null) return "the match was already over";
  if (line.turn !== world.turn) return `the line is numbered ${line.turn}`;
  if (line.reports && line.reports.length !== world.players)
    return "the reports are not one per player";
  if (line.forfeits?.some(({ player }) => !referee.isPlaying(player)))
    return "someone who is not playing forfeits";
  referee.note(line);
  return null;
}

function checkEnding(referee: Referee, { interruption, footer }: Replay): string | null {
  const fault = interruption && checkConduct(referee, interruption);
  if (fault) return fault;
  const halt = interruption?.halt;
  if (!halt && referee.ending() === null)
    return `the match was not over after ${plural(referee.world.turn, "turn")}`;
  return firstDifference(footer?.result, referee.result(halt), ["result"]);
}
