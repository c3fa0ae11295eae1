// Why results that are already stored cannot be mixed with those of a new plan.
import { isList, isRecord, type Path } from "../../core/data.ts";
import { pathText } from "../../core/schema/problems.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { quote } from "../../core/wording.ts";
import type { Identity } from "../../replay/format.ts";
import { isBotFromFiles } from "../../players/kinds.ts";
import type { Plan } from "../plan.ts";

export function conflictsOf(earlier: Plan, known: readonly Identity[], plan: Plan): string[] {
  if (earlier.command !== plan.command)
    return [`it holds the results of ergon ${earlier.command}, not of ergon ${plan.command}.`];
  if (earlier.game.name !== plan.game.name)
    return [`its game is ${earlier.game.name}, not ${plan.game.name}.`];
  const termsOf = ({ game, seed, config, ticks, bots: { buildMs, ...bots } }: Plan): unknown => ({
    rulesVersion: game.rulesVersion,
    seed,
    config,
    ticks,
    // Clocks and sandboxes cannot have touched a match between built-in bots or models.
    ...(known.some(isBotFromFiles) && bots),
  });
  return [
    ...(earlier.game.hash === plan.game.hash ? [] : ["the game's code has changed."]),
    ...changesBetween(termsOf(earlier), termsOf(plan), []),
    ...plan.entrants.flatMap((entrant) => changesTo(entrant, known, earlier)),
  ];
}

function changesTo(
  { name, kind, source, hash }: Identity,
  known: readonly Identity[],
  { version }: Plan,
): string[] {
  const before = known.find((entrant) => entrant.name === name);
  if (!before || before.hash === hash) return [];
  if (kind === "builtin" && before.kind === kind && version !== ERGON_VERSION)
    return [
      `${name} played here as built into Ergon ${version}, and this is Ergon ${ERGON_VERSION}.`,
    ];
  const cause = before.source === source ? source : `from ${before.source} to ${source}`;
  return [
    `${name} has changed (${cause}). To enter it anew, give it another name, as in name=player.`,
  ];
}

function changesBetween(before: unknown, now: unknown, path: Path): string[] {
  const isNest = (value: unknown): boolean => isRecord(value) || isList(value);
  if (!isNest(before) && !isNest(now)) {
    const show = (value: unknown): string => (value === undefined ? "not set" : quote(value));
    return before === now
      ? []
      : [`${pathText(path)} has changed: it was ${show(before)}, and is now ${show(now)}.`];
  }
  const [old, fresh] = [before, now].map(
    (value) => (isNest(value) ? value : {}) as Record<string, unknown>,
  );
  return Object.keys({ ...old, ...fresh }).flatMap((key) =>
    changesBetween(old[key], fresh[key], [...path, key]),
  );
}
