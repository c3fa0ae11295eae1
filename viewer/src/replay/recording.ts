import type { Game } from "../../../src/core/game.ts";
import type { Frame } from "../../../src/core/world.ts";
import { findGame } from "../../../src/games/index.ts";
import type { Conduct, Header, Replay, TurnLine } from "../../../src/replay/format.ts";

/** A replay as the viewer reads it. Time is counted in sub-steps from the start of the match. */
export class Recording {
  readonly header: Header;
  /** The rules that made it, if this viewer has that very version of them. */
  readonly rules: Game | undefined;
  readonly config: unknown;
  readonly substeps: number;

  /** `replay` is replaced as a live match goes on. */
  constructor(public replay: Replay) {
    const { header } = replay;
    const game = header.frame.shapes ? undefined : findGame(header.game);
    const config = game && understoodConfig(game, header.config);
    this.header = header;
    this.rules = config && game.rulesVersion === header.rulesVersion ? game : undefined;
    this.config = config ?? header.config;
    this.substeps = config ? game.substeps(config) : latestSubstep(replay.turns);
  }

  get turns(): readonly TurnLine[] {
    return this.replay.turns;
  }

  get duration(): number {
    const whole = this.turns.length * this.substeps;
    const { substepLimit = whole } = this.header;
    return this.rules ? Math.min(whole, substepLimit) : whole;
  }

  /** The last turn for which the players were asked, played or not; −1 if there is none. */
  get lastTurnAsked(): number {
    return this.turns.length - (this.replay.interruption ? 0 : 1);
  }

  /** Said of a built-in game whose rules here are not those that made the replay. */
  get whyFramesOnly(): string | undefined {
    const { game, rulesVersion, frame } = this.header;
    const here = findGame(game)?.rulesVersion;
    if (this.rules || here === undefined || frame.shapes) return undefined;
    const cause =
      here === rulesVersion
        ? `has settings that ${game} does not know`
        : `was made by version ${rulesVersion} of ${game}'s rules, and this viewer has version ${here}`;
    return `This replay ${cause}. It plays from its frames, so the motion inside a turn is a guess.`;
  }

  /** The last turn of a simulation may be short. */
  substepsIn(turn: number): number {
    return Math.max(0, Math.min(this.substeps, this.duration - turn * this.substeps));
  }

  /** The world as this turn began. */
  frameBefore(turn: number): Frame {
    return this.turns[Math.min(turn, this.turns.length) - 1]?.frame ?? this.header.frame;
  }

  frames(): Frame[] {
    return [this.header.frame, ...this.turns.map(({ frame }) => frame)];
  }

  /** What the players did in a turn, also in a last one that was never played. */
  conductIn(turn: number): Conduct | undefined {
    return this.turns[turn] ?? this.replay.interruption;
  }
}

function understoodConfig(game: Game, config: unknown): object | undefined {
  try {
    return game.resolveConfig(config) as object;
  } catch {
    return undefined;
  }
}

/** Without the rules, the events are all that tells how long a turn is. */
function latestSubstep(turns: readonly TurnLine[]): number {
  let latest = 1;
  for (const { events } of turns)
    for (const { substep } of events) latest = Math.max(latest, substep);
  return latest;
}
