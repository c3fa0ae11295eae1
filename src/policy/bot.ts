// Runs inside an exported bot, so it imports nothing heavy.
import type { Bot } from "../core/bot.ts";
import type { ActionPart, Encoding, Seating } from "../core/encoding.ts";
import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { Encoder, encodingOf, type Encoded } from "./encoder.ts";
import type { Policy } from "./format.ts";
import { actorOf } from "./network.ts";

/** A bot that plays an exported policy. It throws in a match that the policy does not fit. */
export function policyBot(policy: Policy, encodings: readonly Encoding[]): Bot {
  let fitted: (Seating & { play: Bot }) | undefined;
  return (context) => {
    const { game: name, config, players } = context;
    if (!fitted || fitted.config !== config || fitted.players !== players)
      fitted = {
        config,
        players,
        play: fitPolicy(policy, { name, encodings }, { config, players }),
      };
    return fitted.play(context);
  };
}

/** The policy as a bot for just this seating, or an error that says why it cannot be one. */
export function fitPolicy(policy: Policy, game: Encoded, seating: Seating): Bot {
  requireFormat(policy);
  if (policy.game !== game.name)
    throw new InputError(`This policy was trained for ${policy.game}, not ${game.name}.`);
  const encoder = new Encoder(encodingOf(game, policy.encoding), seating);
  const { features, actions } = encoder;
  requireSame(
    "features",
    policy.features,
    features.map(({ name }) => name),
  );
  requireSame("choices", choicesIn(policy.actions), choicesIn(actions));
  const sizes = actions.map(({ choices }) => choices.length);
  const act = actorOf(policy.network, features.length, sizes);
  const observation = new Float32Array(features.length);
  return ({ state, player, random }) => {
    encoder.observe(state, player, observation);
    return encoder.orders(act(observation, random), state, player);
  };
}

export function requireFormat(policy: unknown): void {
  const { format } = Object(policy) as { format?: unknown };
  if (format === 1) return;
  throw new InputError(
    typeof format === "number" && format > 1
      ? `This policy has format ${format}, which needs a newer Ergon.`
      : "This is no exported policy: it lacks its format.",
  );
}

function choicesIn(actions: readonly ActionPart[]): string[] {
  return actions.flatMap(({ name, choices }) => choices.map((choice) => `${name}: ${choice}`));
}

function requireSame(things: string, trained: readonly string[], given: readonly string[]): void {
  const at = trained.findIndex((name, i) => name !== given[i]);
  if (at < 0 && trained.length === given.length) return;
  const difference =
    trained.length === given.length
      ? `${quote(trained[at])} among its ${things}, where this match has ${quote(given[at])}`
      : `${trained.length} ${things}, and this match has ${given.length}`;
  throw new InputError(
    `This policy was trained with ${difference}. Play it under the config and the number of players that it was trained with.`,
  );
}
