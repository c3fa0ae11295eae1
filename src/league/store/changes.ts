// Why results that are already stored cannot be mixed with those of a new plan.
import { isList, isRecord, type Path } from "../../core/data.ts";
import { InputError, listProblems } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { pathText } from "../../core/schema/problems.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { quote } from "../../core/wording.ts";
import { importsErgon, isBotFromFiles, isBuiltIn } from "../../players/kinds.ts";
import type { Identity } from "../../replay/format.ts";
import type { Plan } from "../plan.ts";
import { inFull } from "./configs.ts";
import type { Store } from "./store.ts";

export function requireContinuable(store: Store, plan: Plan, game: Game): void {
  const earlier = store.plan();
  if (!earlier) return;
  const conflicts = [otherKind(earlier, plan) ?? changes(earlier, store.entrants(), plan, game)];
  if (conflicts.flat().length > 0) throw refusal(store, conflicts.flat());
}

export function refusal(store: Store, conflicts: readonly string[]): InputError {
  const lines = conflicts.map((conflict) => `  ${conflict}`);
  return new InputError(
    `${store.path ?? ""}: this run cannot continue the one that is stored here:\n` +
      `${listProblems(lines)}\nUndo the change, or choose another --out folder.`,
  );
}

/** Code whose hash has changed, perhaps only by an upgrade of Ergon: an entrant's, or the game's. */
export interface Doubt {
  subject: string;
  entrant?: string;
}

/** What `requireContinuable` lets pass, because only playing can tell. */
export function doubtsAbout(store: Store, plan: Plan): Doubt[] {
  const earlier = store.plan();
  if (!earlier) return [];
  const known = store.entrants();
  const entrants = plan.entrants.filter((now) =>
    known.some((before) => before.name === now.name && isInDoubt(before, now, earlier.version)),
  );
  return [
    ...(earlier.game.hash === plan.game.hash ? [] : [{ subject: codeOf(plan) }]),
    ...entrants.map(({ name }) => ({ subject: name, entrant: name })),
  ];
}

/** Whether an upgrade from `version` could be all that has changed this entrant's hash. */
export function isInDoubt(before: Identity, now: Identity, version = ERGON_VERSION): boolean {
  const isSameFile = before.kind === now.kind && before.source === now.source;
  return version !== ERGON_VERSION && isSameFile && importsErgon(now) && before.hash !== now.hash;
}

/** A difference after which nothing else can be compared. */
function otherKind({ command, game: before }: Plan, plan: Plan): string | undefined {
  const { name, rulesVersion } = plan.game;
  if (command !== plan.command)
    return `it holds the results of ergon ${command}, not of ergon ${plan.command}.`;
  if (before.name !== name) return `its game is ${before.name}, not ${name}.`;
  if (before.rulesVersion !== rulesVersion)
    return `it is played under version ${before.rulesVersion} of ${name}'s rules, not version ${rulesVersion}. Without --rules, a folder keeps its own.`;
  const [old, fresh] = [before, plan.game].map(({ plugins = [] }) => plugins.join(", ") || "none");
  return old === fresh
    ? undefined
    : `its plug-ins have changed: they were ${old}, and are now ${fresh}.`;
}

function changes(earlier: Plan, known: readonly Identity[], plan: Plan, game: Game): string[] {
  const termsOf = ({ seed, ticks, every, bots: { buildMs, ...bots } }: Plan): unknown => ({
    seed,
    ticks,
    every,
    // Clocks and sandboxes cannot have touched a match between built-in bots or models.
    ...(known.some(isBotFromFiles) && bots),
  });
  return [
    ...changesToCode(earlier, plan),
    ...changesToConfig(earlier, plan, game),
    ...changesBetween(termsOf(earlier), termsOf(plan), []),
    ...plan.entrants.flatMap((entrant) => changesTo(entrant, known, earlier)),
  ];
}

function changesToCode({ game, version }: Plan, plan: Plan): string[] {
  const isSure = version === ERGON_VERSION && game.hash !== plan.game.hash;
  return isSure ? [`${codeOf(plan)} has changed.`] : [];
}

function codeOf({ game }: Plan): string {
  return game.plugins ? "the code of the game or of a plug-in" : "the game's code";
}

/** A sweep's plan holds only the overrides that its points share, so new defaults do not show. */
function changesToConfig(earlier: Plan, plan: Plan, game: Game): string[] {
  const [before, now] = [earlier, plan].map(({ command, config }) =>
    command === "sweep" ? config : inFull(game, config),
  );
  const found = changesBetween(before, now, ["config"]);
  if (found.length === 0) return [];
  return [...changesBetween(earlier.preset, plan.preset, ["preset"]), ...found];
}

function changesTo(now: Identity, known: readonly Identity[], { version }: Plan): string[] {
  const { name, kind, source, hash } = now;
  const before = known.find((entrant) => entrant.name === name);
  if (!before || before.hash === hash || isInDoubt(before, now, version)) return [];
  if (isBuiltIn(now) && before.kind === kind && version !== ERGON_VERSION)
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
