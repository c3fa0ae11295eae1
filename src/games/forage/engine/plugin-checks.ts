// What a plug-in must leave behind: a world that a snapshot can hold, and that `restore` takes.
import type * as z from "zod";
import { InputError } from "../../../core/errors.ts";
import { check } from "../../../core/schema/check.ts";
import { describeProblem, findProblems } from "../../../core/schema/problems.ts";
import { figure, quote } from "../../../core/wording.ts";
import { MODES } from "../components/intelligence.ts";
import { MOTIONS } from "../components/motion.ts";
import { MAX_AMOUNT } from "../config/limits.ts";
import { isInside } from "../config/populations.ts";
import { NONE, type Column, type ColumnSpec } from "../ecs/column.ts";
import type { TableName } from "../ecs/component.ts";
import { columnOf, type Run } from "../ecs/table.ts";
import type { Forage } from "../world/live.ts";

/** Says what is wrong with a row, if anything. */
type Fault = (row: number) => string | undefined;

/** `ownColumns` names the plug-in's columns. The items of other lists are not looked at. */
export function requireSound(forage: Forage, ownColumns: ReadonlySet<string>): void {
  for (const table of ["agents", "resources"] as const) {
    for (const { name, spec } of forage.plan.layouts[table]) {
      if ("listOf" in spec && !ownColumns.has(name)) continue;
      requireNo(columnFault(name, spec, columnOf(forage[table], name)), forage, table);
    }
  }
  requireNo((row) => agentFault(forage, row), forage, "agents");
  requireNo((row) => resourceFault(forage, row), forage, "resources");
  requireSoundGlobals(forage);
  requireSoundTallies(forage);
}

function requireNo(faultOf: Fault | undefined, forage: Forage, table: TableName): void {
  if (!faultOf) return;
  const [noun, runs]: [string, readonly Run[]] =
    table === "agents"
      ? ["agent", forage.agentPopulations]
      : ["resource", forage.resourcePopulations];
  for (const { first, end } of runs) {
    for (let row = first; row < end; row++) {
      const fault = faultOf(row);
      if (fault) throw new InputError(`left ${noun} ${forage[table].id[row]} ${fault}.`);
    }
  }
}

function columnFault(name: string, spec: ColumnSpec, column: Column): Fault | undefined {
  const unless =
    (isSound: (value: number) => boolean): Fault =>
    (row) =>
      isSound(column[row] as number) ? undefined : `with ${name} ${column[row] as number}`;
  if ("listOf" in spec) return (row) => listFault(name, spec.listOf, column[row]);
  if (column instanceof Float64Array)
    return isAllFinite(column) ? undefined : unless(Number.isFinite);
  return spec.holds === "id" || spec.holds === "agent" ? unless((id) => id >= NONE) : undefined;
}

/** Most columns are of this kind, and a plain loop over one is several times as quick. */
function isAllFinite(column: Float64Array): boolean {
  for (let row = 0; row < column.length; row++) if (!Number.isFinite(column[row])) return false;
  return true;
}

function listFault(name: string, item: z.ZodType, list: unknown): string | undefined {
  if (!Array.isArray(list)) return `with ${name} ${quote(list)}, which is no list`;
  const misfit = list.map((each) => misfitOf(item, each)).find(Boolean);
  return misfit && `with an item in ${name} that does not fit listOf: ${misfit}`;
}

function misfitOf(schema: z.ZodType, value: unknown): string | undefined {
  if (check(schema, value).success) return undefined;
  return describeProblem(findProblems(schema, value)[0]).replace(/\.$/, "");
}

function agentFault({ agents, config: { world } }: Forage, row: number): string | undefined {
  const energy = agents.energy[row];
  if (energy < 0) return `with ${figure(energy)} energy`;
  if (energy > 0 && !agents.alive[row]) return "dead with energy. Kill with life.die";
  if (!isInside(world, agents.x[row], agents.y[row])) return "outside the walls";
  if (!isInside(world, agents.destinationX[row], agents.destinationY[row]))
    return "with a destination outside the walls";
  if (agents.motion[row] >= MOTIONS.length) return `with motion ${agents.motion[row]}`;
  return agents.mode[row] >= MODES.length ? `with mode ${agents.mode[row]}` : undefined;
}

function resourceFault({ resources, config: { world } }: Forage, row: number): string | undefined {
  const units = resources.amount[row];
  if (units < 0 || units > MAX_AMOUNT) return `with ${units} units`;
  return isInside(world, resources.x[row], resources.y[row]) ? undefined : "outside the walls";
}

function requireSoundGlobals({ globals, plan }: Forage): void {
  for (const [name, value] of Object.entries(globals)) {
    if (name === "nextId") continue;
    const fault = Object.hasOwn(plan.globals, name)
      ? misfitOf(plan.globals[name], value)
      : "is not among its globals";
    if (fault)
      throw new InputError(`left the global ${quote(name)} at ${quote(value)}. It ${fault}.`);
  }
}

function requireSoundTallies({ species }: Forage): void {
  for (const [name, count] of [...species.values()].flatMap((tally) => Object.entries(tally))) {
    if (!Number.isFinite(count))
      throw new InputError(`left the tally ${quote(name)} at ${count}. Is it among its tallies?`);
  }
}
