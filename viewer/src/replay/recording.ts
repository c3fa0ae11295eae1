import type { Game } from "../../../src/core/game.ts";
import { quote } from "../../../src/core/wording.ts";
import type { Frame } from "../../../src/core/world.ts";
import { findGame } from "../../../src/games/index.ts";
import { settingsOf } from "../../../src/replay/changed-settings.ts";
import type { Conduct, Header, Replay, TurnLine } from "../../../src/replay/format.ts";
import { rulesOf } from "../../../src/replay/rules.ts";

/** A replay as the viewer reads it. Time is counted in sub-steps from the start of the match. */
export class Recording {
  readonly header: Header;
  /** The rules that made it, if this viewer has that very version of them and needs no plug-in. */
  readonly rules: Game | undefined;
  /** Without those rules, the built-in game can still put most events into words. */
  readonly describer: Pick<Game, "describeEvent"> | undefined;
  readonly config: unknown;
  /** The preset and the changed settings, in words. */
  readonly settings: readonly string[];
  readonly substeps: number;
  /** Said of a built-in game whose rules here are not those that made the replay. */
  readonly whyFramesOnly: string | undefined;

  /** `replay` is replaced as a live match goes on. */
  constructor(public replay: Replay) {
    const { header } = replay;
    const builtIn = header.frame.shapes ? undefined : findGame(header.game);
    const found = builtIn && rulesOf(header);
    const exact = typeof found === "string" ? undefined : found;
    const config = attempt(() => (exact ?? builtIn)?.resolveConfig(header.config));
    this.header = header;
    this.rules = config ? exact : undefined;
    this.settings = settingsOf(header);
    this.describer = exact ?? builtIn;
    this.config = config ?? header.config;
    this.substeps = attempt(() => builtIn?.substeps(this.config)) || latestSubstep(replay.turns);
    this.whyFramesOnly = builtIn && !this.rules ? whyNoRules(header, builtIn) : undefined;
  }

  get turns(): readonly TurnLine[] {
    return this.replay.turns;
  }

  get duration(): number {
    const whole = this.turns.length * this.substeps;
    const { substepLimit = whole } = this.header;
    return this.rules || this.whyFramesOnly ? Math.min(whole, substepLimit) : whole;
  }

  /** The last turn for which the players were asked, played or not; −1 if there is none. */
  get lastTurnAsked(): number {
    return this.turns.length - (this.replay.interruption ? 0 : 1);
  }

  /** The last turn of a simulation may be short. */
  substepsIn(turn: number): number {
    return Math.max(0, Math.min(this.substeps, this.duration - turn * this.substeps));
  }

  /** Orders instants as time does, but puts the end of a turn before the start of the next. */
  positionOf(turn: number, substep: number): number {
    return turn * (this.substeps + 1) + Math.min(substep, this.substepsIn(turn));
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

/** A config comes from a file, and may not be one that these rules can read. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function whyNoRules({ game, rulesVersion, plugins = [] }: Header, { rulesVersions }: Game): string {
  let cause = `has settings that ${game} does not know`;
  if (!rulesVersions.includes(rulesVersion)) {
    cause = `was made by version ${rulesVersion} of ${game}'s rules, and this viewer has version ${rulesVersions.join(" and ")}`;
  } else if (plugins.length > 0) {
    cause = `needs the plug-in ${plugins.map(quote).join(" and ")}, and a replay never loads code`;
  }
  return `This replay ${cause}. It is not verified, and plays from its frames, so the motion inside a turn is a guess.`;
}

/** Without the rules, the events are all that tells how long a turn is. */
function latestSubstep(turns: readonly TurnLine[]): number {
  let latest = 1;
  for (const { events } of turns)
    for (const { substep } of events) latest = Math.max(latest, substep);
  return latest;
}
