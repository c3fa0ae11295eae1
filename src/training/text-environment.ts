// The environment for a language model: it reads and answers just as an `llm:` player does.
import { oncePer } from "../core/data.ts";
import { InputError } from "../core/errors.ts";
import { describeRejection } from "../core/orders.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import { plural, quote, shorten } from "../core/wording.ts";
import { plainOrders } from "../match/plain-orders.ts";
import { readAnswer } from "../players/llm/answer/read.ts";
import { MAX_NOTE_CHARACTERS, NEWEST_PROMPT } from "../players/llm/prompt-versions.ts";
import { systemPrompt, turnPrompt, type Memory, type Place } from "../players/llm/prompt.ts";
import type { Episode } from "./episode.ts";
import { textOptionsSchema, type TextEnvironmentOptions } from "./options.ts";
import type { Progress, Worlds } from "./progress.ts";
import { setUp, type TrainingSetup } from "./setup.ts";
import { worldsOf, type Codec } from "./worlds.ts";

/** Each list goes by world and then by learner. */
export interface Prompts {
  prompts: string[];
  /** Why this step's answer could not be used, so that default orders were played; else null. */
  unusable: (string | null)[];
  /** The parts of this step's orders that the rules dropped, each with its reason. */
  rejected: string[][];
  /** Under `same-step` autoreset: the last of each episode in `ended`. */
  finalPrompts: string[];
}

export interface TextEnvironment extends Worlds<ArrayLike<string | null>, Progress & Prompts> {
  /** The rules and how to answer, which are the same in every turn. */
  readonly system: string;
}

export async function openTextEnvironment(
  options: TextEnvironmentOptions,
): Promise<TextEnvironment> {
  const { instructions, ...checked } = parseOrThrow(textOptionsSchema, options, "The environment");
  const setup = await setUp(checked, "text");
  const worlds = worldsOf(setup, textCodec(setup));
  try {
    return { ...worlds, system: systemPrompt(placeOf(setup, 0), instructions) };
  } catch (error) {
    await worlds.close();
    throw error;
  }
}

function placeOf({ game, config }: TrainingSetup, player: number): Place {
  return { game, config, player, version: NEWEST_PROMPT };
}

function textCodec(setup: TrainingSetup): Codec<string | null, Prompts> {
  const { game, worlds, learners } = setup;
  const prompts = new Array<string>(worlds * learners).fill("");
  const memoriesOf = oncePer(({ lineUp }: Episode) => lineUp.seats.map((): Memory => ({})));
  const promptsOf = (episode: Episode): string[] =>
    episode.lineUp.seats.map((seat, learner) =>
      turnPrompt(placeOf(setup, seat), episode.turnSeenBy(seat), memoriesOf(episode)[learner]),
    );

  function memoryAfter(answer: string, { note }: Memory): Memory {
    const reading = readAnswer({ answer, ending: "complete" }, game.schemas.orders);
    if ("unusable" in reading) return { note, unusable: reading.unusable };
    const written = reading.note && shorten(reading.note, MAX_NOTE_CHARACTERS);
    return { note: written ?? note, orders: plainOrders(reading.orders) };
  }

  return {
    width: learners,
    layout: plural(learners, "answer"),
    check(answers, world) {
      for (let i = world * learners; i < (world + 1) * learners; i++) {
        if (typeof answers[i] === "string") continue;
        throw new InputError(
          `In world ${world}, an answer must be text, not ${quote(answers[i])}.`,
        );
      }
    },
    orders(answers, world, episode) {
      const memories = memoriesOf(episode);
      return memories.map((memory, learner) => {
        memories[learner] = memoryAfter(answers[world * learners + learner] ?? "", memory);
        return memories[learner].orders ?? {};
      });
    },
    show(changed, replaced) {
      const unusable: Prompts["unusable"] = prompts.map(() => null);
      const rejected: Prompts["rejected"] = prompts.map(() => []);
      for (const episode of changed)
        prompts.splice(episode.world * learners, learners, ...promptsOf(episode));
      // A replaced episode comes last, since this step's answer was given in it.
      for (const episode of [...changed, ...replaced]) {
        episode.lineUp.seats.forEach((seat, learner) => {
          const place = episode.world * learners + learner;
          unusable[place] = memoriesOf(episode)[learner].unusable ?? null;
          rejected[place] = episode.turnSeenBy(seat).rejected.map(describeRejection);
        });
      }
      return {
        prompts: [...prompts],
        unusable,
        rejected,
        finalPrompts: replaced.flatMap(promptsOf),
      };
    },
  };
}
