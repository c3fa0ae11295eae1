import * as z from "zod";
import { InputError } from "../core/errors.ts";
import type { SimulationControl } from "../match/control.ts";
import type { ControlCommand } from "./protocol.ts";

const commandSchema: z.ZodType<ControlCommand> = z.union([
  z.object({ do: z.enum(["pause", "resume", "step"]) }),
  z.object({ do: z.literal("pace"), ticksPerSecond: z.number().nullable() }),
  z.object({ do: z.literal("change"), set: z.record(z.string(), z.unknown()) }),
]);

/** Carries out what a page has posted, or throws the reason why not. */
export function steer(control: SimulationControl | undefined, posted: unknown): void {
  if (!control) throw new InputError("Only a simulation can be paused or changed.");
  const command = commandSchema.safeParse(posted).data;
  if (!command)
    throw new InputError('Send JSON whose "do" is pause, resume, step, pace or change.');
  if (command.do === "pace") control.setPace(command.ticksPerSecond);
  else if (command.do === "change") control.change(command.set);
  else control[command.do]();
}
