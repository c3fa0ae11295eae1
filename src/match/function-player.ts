import type { Bot } from "../core/bot.ts";
import { messageOf } from "../core/errors.ts";
import { forwardModel, type Game } from "../core/game.ts";
import type { Counted } from "../core/contract.ts";
import { sha256Hex } from "../core/determinism/hash.ts";
import { seededRandom } from "../core/determinism/random.ts";
import { BUILT_IN_BOTS_VERSION } from "../core/version.ts";
import { Journal } from "./journal.ts";
import { Forfeit, type Player, type Seat, type Session } from "./player.ts";

const NO_PARAMS = Object.freeze({});
const uncounted = (): number => Infinity;

export function builtInPlayer(game: Game, bot: string, name = bot): Player {
  game.makeBot(bot);
  const hash = sha256Hex(`ergon ${BUILT_IN_BOTS_VERSION} ${game.name} ${bot}`);
  return {
    name,
    kind: "builtin",
    source: bot,
    hash,
    join: (seat) => sessionOf(game.makeBot(bot), seat),
  };
}

/** A bot in this very thread. Nothing could stop it, so it plays without a clock. */
export function functionPlayer(bot: Bot, name = bot.name || "function"): Player {
  const hash = sha256Hex(bot.toString());
  return { name, kind: "function", source: name, hash, join: (seat) => sessionOf(bot, seat) };
}

function sessionOf(bot: Bot, { game, player, players, config, botSeed }: Seat): Session {
  const journal = new Journal();
  const { log, draw } = journal;
  const random = seededRandom(botSeed, "bot");
  const model = forwardModel(game, { seed: botSeed, config, players });
  const simulate = (state: unknown, orders: readonly unknown[]): ReturnType<typeof model> =>
    model(state as Counted, orders);
  return {
    timed: false,
    act({ state, events, rejected, bankMs }) {
      try {
        const orders = bot({
          game: game.name,
          state,
          player,
          players,
          config,
          params: NO_PARAMS,
          events,
          rejected,
          bankMs,
          compute: null,
          computeLeft: uncounted,
          simulate,
          random,
          log,
          draw,
        });
        return orders instanceof Promise ? orders.catch(crash) : orders;
      } catch (error) {
        return crash(error);
      }
    },
    report: () => journal.take(),
  };
}

function crash(error: unknown): never {
  throw new Forfeit("crash", messageOf(error));
}
