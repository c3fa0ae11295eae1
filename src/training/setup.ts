// Turns an environment's options into what all its episodes share.
import { InputError } from "../core/errors.ts";
import { clamp } from "../core/determinism/math.ts";
import { requireSeats, type Game } from "../core/game.ts";
import { plural } from "../core/wording.ts";
import { loadGame } from "../files/game-module.ts";
import { loadScenario } from "../files/scenario.ts";
import { DEFAULT_LIMITS } from "../match/player.ts";
import { Encoder, encodingOf } from "../policy/encoder.ts";
import type { TimeLimits } from "../replay/format.ts";
import { loadOpponents, type LoadedOpponent } from "./opponents.ts";
import type { Autoreset, CheckedOptions } from "./options.ts";

export interface TrainingSetup {
  game: Game;
  config: unknown;
  preset: string | undefined;
  /** About settings that are allowed, but unlikely to be meant. */
  warnings: string[];
  players: number;
  worlds: number;
  seats: "drawn" | readonly number[];
  learners: number;
  name: string;
  opponents: LoadedOpponent[];
  limits: TimeLimits;
  autoreset: Autoreset;
  maxTurns: number;
  /** False when only policies play, which read no events. */
  wantsEvents: boolean;
  /** A text environment needs none, but takes its reward from one if it can. */
  encoder: Encoder | undefined;
}

export async function setUp(
  options: CheckedOptions,
  kind: "numbers" | "text",
): Promise<TrainingSetup> {
  const { rules, preset, configFile: file, set, turnMs, bankMs } = options;
  const base = typeof options.game === "string" ? await loadGame(options.game) : options.game;
  const { seats: range } = base.withRules(rules ?? base.rulesVersion);
  const { players = Math.max(1, clamp(2, range.min, range.max)) } = options;
  requireSeats({ name: base.name, seats: range }, players);
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const sources = { rules, preset, config: options.config, file, set, players, warn };
  const { game, config } = await loadScenario(base, sources);
  const isEncoded =
    kind === "numbers" || game.encodings.length > 0 || options.encoding !== undefined;
  const encoder = isEncoded
    ? new Encoder(encodingOf(game, options.encoding), { config, players })
    : undefined;
  const seats = seatsOf(options.seats ?? "drawn", players);
  const learners = seats === "drawn" ? 1 : seats.length;
  return {
    ...{ game, config, preset, warnings, players, seats, learners, encoder },
    worlds: options.worlds ?? 1,
    name: options.name ?? "learner",
    limits: {
      ...DEFAULT_LIMITS,
      ...(turnMs !== undefined && { turnMs }),
      ...(bankMs !== undefined && { bankMs }),
    },
    autoreset: options.autoreset ?? "none",
    wantsEvents: kind === "text" || learners < players,
    maxTurns: options.maxTurns ?? Infinity,
    opponents: await opponentsFor(game, config, players, players - learners, options),
  };
}

function seatsOf(
  seats: NonNullable<CheckedOptions["seats"]>,
  players: number,
): TrainingSetup["seats"] {
  if (seats === "drawn") return seats;
  if (seats === "all") return Array.from({ length: players }, (_, seat) => seat);
  seats.forEach((seat, i) => {
    if (seats.indexOf(seat) !== i) throw new InputError(`Seat ${seat} is given twice.`);
    if (seat >= 0 && seat < players) return;
    throw new InputError(
      `There is no seat ${seat}: with ${plural(players, "player")}, the seats go from 0 to ${players - 1}.`,
    );
  });
  return seats;
}

async function opponentsFor(
  game: Game,
  config: unknown,
  players: number,
  freeSeats: number,
  options: CheckedOptions,
): Promise<LoadedOpponent[]> {
  const { sandbox, metering, compute, computeBank, memoryMb, buildMs, maxCost, maxTokens } =
    options;
  if (freeSeats === 0) {
    if (options.opponents === undefined) return [];
    throw new InputError("Learners take every seat, so there is none for an opponent.");
  }
  const usual = game.botNames.includes("random") ? "random" : "idle";
  return loadOpponents(
    game,
    { config, players },
    options.opponents ?? [{ player: usual, weight: 1 }],
    {
      ...{ sandbox, metering, compute, computeBank, memoryMb, buildMs },
      models: { maxCost, maxTokens },
    },
  );
}
