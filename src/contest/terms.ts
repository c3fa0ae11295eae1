import { randomUUID } from "node:crypto";
import { sha256Hex } from "../core/determinism/hash.ts";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { codeIn, givenGame, sourceOf } from "../files/game-module.ts";
import { seedFrom } from "../league/plan.ts";
import type { Batch, PackedEntrant } from "../league/play/batch.ts";
import { botSettingsOf, type BotSettings } from "../league/play/bot-settings.ts";
import { pack, type Payload } from "../league/play/payload.ts";
import { scenarioOf } from "../league/scenario.ts";
import type { ContestOptions } from "./options.ts";

const SEATS = 2;

/** All that decides a match, but for its players and its seed. */
export class Terms {
  /** Results count only under the terms that they were played on. */
  readonly hash: string;
  private readonly payload: Payload;

  /** `begun` is the game that the contest's folder holds, which keeps its version of the rules. */
  static async of(
    options: ContestOptions,
    begun?: { name: string; rules: number },
  ): Promise<Terms> {
    const base = await givenGame(options.game);
    if (begun && begun.name !== base.name) {
      throw new InputError(
        `${options.out}: this holds a contest of ${begun.name}, not of ${base.name}. Choose another --out.`,
      );
    }
    if (base.seats.min > SEATS || base.seats.max < SEATS) {
      throw new InputError(
        `A contest's ladder plays matches between two, and ${base.name} cannot be played by two.`,
      );
    }
    const { preset, config, configFolder, onNotice, rules = begun?.rules } = options;
    const wishes = { game: base, rules, preset, config, configFolder, onNotice };
    const scenario = await scenarioOf(wishes, SEATS);
    const bots = botSettingsOf({ ...options, sandbox: true });
    return new Terms(scenario.game, scenario.config, preset, bots);
  }

  private constructor(
    readonly game: Game,
    readonly config: unknown,
    readonly preset: string | undefined,
    readonly bots: BotSettings,
  ) {
    const source = sourceOf(game);
    this.payload = pack(source);
    const parts = [game.name, game.rulesVersion, codeIn(source), config, bots];
    this.hash = sha256Hex(JSON.stringify(parts)).slice(0, 16);
  }

  /** One match for each seating, all on a seed that is drawn for them alone. */
  batchOf(entrants: PackedEntrant[], seatings: readonly number[][]): Batch {
    const { payload: game, config, preset, bots } = this;
    const seed = seedFrom(randomUUID());
    const matches = seatings.map((seats) => ({ seed, seats }));
    return { game, config, preset, entrants, matches, bots, replays: true, forfeitsBadSetUp: true };
  }
}
