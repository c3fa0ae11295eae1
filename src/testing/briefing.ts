import { copyOf, valueAt, type Path } from "../core/data.ts";
import { ensure, numbersIn, type Subject } from "./playthrough.ts";

export function ensureBriefingFollowsConfig({ game, config }: Subject): void {
  const briefing = game.briefing(config);
  const unmentioned = numbersIn(config).filter(({ path, value }) => {
    const changed = [value * 2, value + 1, value / 2, value - 1]
      .filter((other) => other !== value)
      .map((other) => game.schemas.config.safeParse(withNumber(config, path, other)).data)
      .find((accepted) => accepted !== undefined);
    return changed !== undefined && game.briefing(game.resolveConfig(changed)) === briefing;
  });
  const keys = unmentioned.map(({ path }) => path.join("."));
  ensure(keys.length === 0, `The briefing stays the same when these change: ${keys.join(", ")}.`);
}

function withNumber(config: unknown, path: Path, value: number): unknown {
  const copy = copyOf(config);
  (valueAt(copy, path.slice(0, -1)) as Record<string, number>)[path[path.length - 1]] = value;
  return copy;
}
