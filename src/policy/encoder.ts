import { clamp } from "../core/determinism/math.ts";
import type {
  Action,
  ActionPart,
  Encoding,
  Feature,
  Perspective,
  Seating,
  Transition,
} from "../core/encoding.ts";
import { InputError } from "../core/errors.ts";
import { plural, quote } from "../core/wording.ts";

/** What of a game a policy needs. */
export interface Encoded {
  readonly name: string;
  /** From the oldest. */
  readonly encodings: readonly Encoding[];
}

/** The newest, unless a version is named. */
export function encodingOf({ name, encodings }: Encoded, version?: number): Encoding {
  const found = encodings.findLast((each) => each.version === (version ?? each.version));
  if (found) return found;
  throw new InputError(
    encodings.length === 0
      ? `${name} has no encoding, so a policy cannot play it. Add encodings to its rules, or use the text environment.`
      : `${name} has no version ${version ?? ""} of its encoding. Choose from ${encodings.map((each) => each.version).join(", ")}.`,
  );
}

/** An encoding under one config. Training and an exported bot both see the game through here. */
export class Encoder {
  readonly version: number;
  readonly features: readonly Feature[];
  readonly actions: readonly ActionPart[];
  private readonly perspectives: Perspective[];
  private readonly lows: Float64Array;
  private readonly highs: Float64Array;

  constructor(
    private readonly encoding: Encoding,
    readonly seating: Seating,
  ) {
    const { config, players } = seating;
    this.version = encoding.version;
    this.features = encoding.features(seating);
    this.actions = encoding.actions(seating);
    this.perspectives = Array.from({ length: players }, (_, player) => {
      return { config, players, player };
    });
    this.lows = Float64Array.from(this.features, ({ min }) => min);
    this.highs = Float64Array.from(this.features, ({ max }) => max);
  }

  /** Writes an observation, held to its bounds, from `start` on. */
  observe(view: unknown, player: number, into: Float32Array, start = 0): void {
    const { lows, highs } = this;
    const values = this.encoding.observe(view, this.perspectives[player]);
    if (values?.length !== lows.length) {
      throw new InputError(
        `encoding.observe must give ${plural(lows.length, "number")}, one per feature, not ${values?.length ?? quote(values)}.`,
      );
    }
    for (let i = 0; i < lows.length; i++) {
      const value = values[i];
      if (!Number.isFinite(value)) {
        throw new InputError(
          `encoding.observe gave ${quote(value)} for ${this.features[i].name}, which must be a finite number.`,
        );
      }
      into[start + i] = clamp(value, lows[i], highs[i]);
    }
  }

  orders(action: Action, view: unknown, player: number): unknown {
    return this.encoding.orders(action, view, this.perspectives[player]);
  }

  reward(transition: Transition, player: number): number {
    return this.encoding.reward(transition, this.perspectives[player]);
  }
}
