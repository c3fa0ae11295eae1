import { InputError, problemsIn } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { Settings } from "../../files/settings/settings.ts";
import type { PlanOf } from "../plan.ts";
import { gridOf, type Axis } from "./axes.ts";

type Point = PlanOf<"sweep">["points"][number];

/**
 * The full config of every point, each checked. The first goes over `shared` itself, so that a
 * fault there is told with its file and line.
 */
export function pointsOf(game: Game, shared: Settings<unknown>, axes: readonly Axis[]): Point[] {
  const config = shared.written;
  const problems = new Map<string, string>();
  const points = gridOf(axes).map((choice, i) => {
    const values = Object.fromEntries(axes.map(({ key }, axis) => [key, choice[axis]]));
    const settings =
      i === 0 ? shared : Object.assign(new Settings(game.schemas.config), { written: config });
    try {
      for (const [key, value] of Object.entries(values))
        settings.set(`${key}=${value}`, `--vary ${key}=${value}`);
      return { values, config: settings.resolve() };
    } catch (error) {
      for (const line of problemsIn(error)) noteProblem(problems, line, values);
      return { values, config: undefined };
    }
  });
  if (problems.size > 0) throw new InputError([...problems.values()]);
  requireDistinct(axes, points);
  return points;
}

function pointText(values: Point["values"]): string {
  return Object.entries(values)
    .map(([key, value]) => `${key}=${value}`)
    .join(" ");
}

/** A cause that many points share, such as an unknown key, is told once. */
function noteProblem(problems: Map<string, string>, line: string, values: Point["values"]): void {
  const cause = line.slice(line.indexOf(": ") + 2);
  if (problems.has(cause)) return;
  problems.set(cause, line.startsWith("settings: ") ? `at ${pointText(values)}: ${cause}` : line);
}

function requireDistinct(axes: readonly Axis[], points: readonly Point[]): void {
  const repeated = axes.find(({ key }, i) => axes.findIndex((axis) => axis.key === key) < i);
  if (repeated) throw new InputError(`--vary names ${repeated.key} twice. Give each key once.`);
  const seen = new Map<string, Point>();
  for (const point of points) {
    const twin = seen.get(JSON.stringify(point.config));
    if (twin) {
      throw new InputError(
        `--vary: ${pointText(twin.values)} and ${pointText(point.values)} are the same config. ` +
          "Give each key, and each of its values, once.",
      );
    }
    seen.set(JSON.stringify(point.config), point);
  }
}
