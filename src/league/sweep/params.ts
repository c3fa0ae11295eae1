// `--vary params.name=…` and `--vary players.N.params.name=…`.
import type { Params } from "../../core/bot.ts";
import { valueAt } from "../../core/data.ts";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { plural } from "../../core/wording.ts";
import { specOf, type PlayerSpec } from "../../players/load.ts";
import { splitName } from "../../players/names.ts";
import type { Axis, AxisValue } from "./axes.ts";

const PARAMETER = /^(?:players\.(\d+)\.)?params\.(.+)$/s;

/** By the key of its axis: whose parameter it is, and its name. */
export type ParamAxes = ReadonlyMap<string, { player: number; name: string }>;

export function paramAxesOf(
  game: Game,
  axes: readonly Axis[],
  players: readonly (string | PlayerSpec)[],
): ParamAxes {
  const isSetting = (key: string): boolean =>
    valueAt(game.schemas.config, ["shape", key.split(".")[0]]) !== undefined;
  const found = axes.flatMap(({ key }) => {
    const [, number = "", name = ""] = PARAMETER.exec(key) ?? [];
    if (name === "" || isSetting(key)) return [];
    const player =
      number === "" ? players.findIndex((spec) => mayTakeParams(game, spec)) : Number(number);
    if (player < 0)
      throw new InputError(
        `--vary ${key}: only a bot of your own takes parameters, and none is playing.`,
      );
    if (player >= players.length)
      throw new InputError(
        `--vary ${key}: the sweep has ${plural(players.length, "player")}, numbered from 0.`,
      );
    return [[key, { player, name }] as const];
  });
  return new Map(found);
}

/** By player: the parameters that one point gives it. */
export function paramsAt(
  values: Record<string, AxisValue>,
  paramAxes: ParamAxes,
  players: number,
): Params[] {
  return Array.from({ length: players }, (_, i) => {
    const own = [...paramAxes].filter(([, { player }]) => player === i);
    return Object.fromEntries(own.map(([key, { name }]) => [name, asParam(values[key])]));
  });
}

function asParam(value: AxisValue): Params[string] {
  return typeof value === "string" && /^(true|false)$/i.test(value)
    ? value.toLowerCase() === "true"
    : value;
}

function mayTakeParams(game: Game, spec: string | PlayerSpec): boolean {
  const word = splitName(specOf(spec)).player.toLowerCase();
  return !/^(llm|replay):/.test(word) && !game.botNames.some((name) => name.toLowerCase() === word);
}
