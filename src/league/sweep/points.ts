import { InputError, listProblems, problemsIn } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { describeProblem, type Problem } from "../../core/schema/problems.ts";
import type { ScenarioSources } from "../../files/scenario.ts";
import { Settings } from "../../files/settings/settings.ts";
import type { PlanOf } from "../plan.ts";
import { gridOf, type Axis } from "./axes.ts";
import { paramsAt, type ParamAxes } from "./params.ts";

type Point = PlanOf<"sweep">["points"][number];

interface PointOptions extends Pick<ScenarioSources, "players" | "warn"> {
  paramAxes?: ParamAxes;
}

/**
 * The full config of every point, each checked. The first goes over `shared` itself, so that a
 * fault there is told with its file and line.
 */
export function pointsOf(
  game: Game,
  shared: Settings<unknown>,
  axes: readonly Axis[],
  { players = game.seats.min, warn, paramAxes = new Map() }: PointOptions = {},
): Point[] {
  const config = shared.written;
  const [problems, warnings] = [new Map<string, string>(), new Map<string, string>()];
  const points = gridOf(axes).map((choice, i) => {
    const values = Object.fromEntries(axes.map(({ key }, axis) => [key, choice[axis]]));
    const settings = i === 0 ? shared : new Settings(game.schemas.config, config);
    try {
      for (const [key, value] of Object.entries(values))
        if (!paramAxes.has(key)) settings.set(`${key}=${value}`, `--vary ${key}=${value}`);
      const full = settings.resolve();
      const review = game.review(full, players);
      const placed = (problem: Problem): string =>
        `${settings.where(problem.path)}: ${describeProblem(problem)}`;
      for (const error of review.errors) noteProblem(problems, placed(error), values);
      for (const warning of review.warnings) noteProblem(warnings, placed(warning), values);
      return {
        values,
        config: full,
        ...(paramAxes.size > 0 && { params: paramsAt(values, paramAxes, players) }),
      };
    } catch (error) {
      for (const line of problemsIn(error)) noteProblem(problems, line, values);
      return { values, config: undefined };
    }
  });
  if (problems.size > 0) throw new InputError([...problems.values()]);
  requireDistinct(axes, points);
  if (warnings.size > 0) warn?.(listProblems([...warnings.values()]));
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
    const content = JSON.stringify([point.config, point.params]);
    const twin = seen.get(content);
    if (twin) {
      throw new InputError(
        `--vary: ${pointText(twin.values)} and ${pointText(point.values)} are the same config. ` +
          "Give each key, and each of its values, once.",
      );
    }
    seen.set(content, point);
  }
}
