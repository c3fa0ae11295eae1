// Answers a training client's requests. docs/environment.md describes them.
import * as z from "zod";
import { isRecord } from "../../core/data.ts";
import { InputError, isInputError, messageOf, ServiceError } from "../../core/errors.ts";
import { parseOrThrow } from "../../core/schema/problems.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { quote, suggest } from "../../core/wording.ts";
import { inPlainWords } from "../../files/disk.ts";
import type { Network } from "../../policy/format.ts";
import type { StepControl } from "../progress.ts";
import {
  openEnvironment,
  openTextEnvironment,
  type Environment,
  type EnvironmentOptions,
  type TextEnvironment,
} from "../public.ts";
import { encodeFrame, type Frame } from "./frames.ts";

const PROTOCOL = 1;

const SEED_BYTES = Float64Array.BYTES_PER_ELEMENT;
const INTEGER_BYTES = Int32Array.BYTES_PER_ELEMENT;

type Fields = Record<string, unknown>;

const numberStepSchema = z.strictObject({});
const textStepSchema = z.strictObject({ answers: z.array(z.string().nullable()).default([]) });
const exportSchema = z.strictObject({ folder: z.string(), network: z.custom<Network>() });
const saveSchema = z.looseObject({ path: z.string() });

export class Engine {
  private opened: Environment | TextEnvironment | undefined;

  /** Every request gets one reply, which may tell of an error. */
  async answer({ json, data }: Frame): Promise<Buffer> {
    try {
      const { type, ...fields } = requestIn(json);
      if (type === "step") return await this.step(fields, data);
      if (type === "open") return await this.open(fields);
      if (type === "save") return await this.save(fields);
      if (type === "export") return this.export(fields);
      const known = suggest(String(type), ["open", "step", "save", "export"]);
      throw new InputError(`There is no request of type ${quote(type)}. ${known}`);
    } catch (error) {
      return errorFrame(error);
    }
  }

  async close(): Promise<void> {
    await this.opened?.close();
  }

  private get environment(): Environment | TextEnvironment {
    if (this.opened) return this.opened;
    throw new InputError('The first request must be "open".');
  }

  private async open({ protocol, text = false, ...fields }: Fields): Promise<Buffer> {
    if (protocol !== PROTOCOL)
      throw new InputError(`This engine speaks protocol ${PROTOCOL}, not ${quote(protocol)}.`);
    if (typeof text !== "boolean")
      throw new InputError(`text is true or false, not ${quote(text)}.`);
    const options = fields as unknown as EnvironmentOptions;
    const opened = await (text ? openTextEnvironment : openEnvironment)(options);
    await this.close();
    this.opened = opened;
    const { game, config, players, worlds, learners, opponents, warnings } = opened;
    return encodeFrame({
      ...{
        type: "opened",
        protocol,
        version: ERGON_VERSION,
        game: game.name,
        rules: game.rulesVersion,
      },
      ...{ config, players, worlds, learners, opponents, warnings },
      ...("system" in opened ? { system: opened.system } : { encoding: opened.encoding }),
    });
  }

  private step(fields: Fields, data: Uint8Array): Promise<Buffer> {
    const { environment } = this;
    return "system" in environment
      ? stepText(environment, fields, data)
      : stepNumbers(environment, fields, data);
  }

  private async save(fields: Fields): Promise<Buffer> {
    const { path, ...episode } = parseOrThrow(saveSchema, fields, "save");
    const result = await this.environment.saveReplay(path, episode);
    return encodeFrame({ type: "saved", path, result });
  }

  private export(fields: Fields): Buffer {
    const { environment } = this;
    const { folder, network } = parseOrThrow(exportSchema, fields, "export");
    if ("system" in environment)
      throw new InputError("A text environment has no policy to export.");
    environment.exportPolicy(folder, network);
    return encodeFrame({ type: "exported", folder });
  }
}

export function errorFrame(thrown: unknown): Buffer {
  const error = inPlainWords(thrown);
  if (isInputError(error))
    return encodeFrame({ type: "error", kind: "input", message: error.message });
  if (error instanceof ServiceError)
    return encodeFrame({ type: "error", kind: "service", message: error.message });
  const message = (error instanceof Error && error.stack) || messageOf(error);
  return encodeFrame({ type: "error", kind: "internal", message });
}

/** A key that is null counts as left out. */
function requestIn(json: string): Fields {
  let request: unknown;
  try {
    request = JSON.parse(json);
  } catch (error) {
    throw new InputError(`A request must be JSON: ${messageOf(error)}`);
  }
  if (!isRecord(request))
    throw new InputError(`A request must be an object, not ${quote(request)}.`);
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value !== null));
}

async function stepNumbers(
  environment: Environment,
  fields: Fields,
  data: Uint8Array,
): Promise<Buffer> {
  const { worlds, learners, encoding } = environment;
  parseOrThrow(numberStepSchema, fields, "step");
  const { actions, ...control } = arraysIn(
    data,
    worlds,
    worlds * learners * encoding.actions.length,
  );
  const { observations, rewards, finalObservations, terminated, truncated, ...rest } =
    await environment.step(actions, control);
  const arrays = [observations, rewards, finalObservations, terminated, truncated];
  return encodeFrame({ type: "stepped", ...rest }, arrays);
}

async function stepText(
  environment: TextEnvironment,
  fields: Fields,
  data: Uint8Array,
): Promise<Buffer> {
  const { answers } = parseOrThrow(textStepSchema, fields, "step");
  const { actions, ...control } = arraysIn(data, environment.worlds, 0);
  const { rewards, terminated, truncated, ...rest } = await environment.step(answers, control);
  return encodeFrame({ type: "stepped", ...rest }, [rewards, terminated, truncated]);
}

function arraysIn(
  { buffer, length }: Uint8Array,
  worlds: number,
  actions: number,
): StepControl & { actions: Int32Array } {
  const commandsStart = worlds * SEED_BYTES;
  const actionsStart = commandsStart + worlds * INTEGER_BYTES;
  const wanted = actionsStart + actions * INTEGER_BYTES;
  if (length !== wanted)
    throw new InputError(`A step's data must be ${wanted} bytes, not ${length}.`);
  return {
    seeds: new Float64Array(buffer, 0, worlds),
    commands: new Int32Array(buffer, commandsStart, worlds),
    actions: new Int32Array(buffer, actionsStart, actions),
  };
}
