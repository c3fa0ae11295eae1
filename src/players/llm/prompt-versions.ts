// Answers are kept by their exact prompt, so a released version's words never change.
import type { Rejection } from "../../core/orders.ts";
import { withFirstHint } from "./first-hints.ts";

export const MAX_NOTE_CHARACTERS = 500;

/** What an answer calls the words that go with its orders. The first of each is asked for. */
export interface AnswerKeys {
  reasoning: readonly string[];
  note: readonly string[];
}

export interface PromptVersion {
  number: number;
  keys: AnswerKeys;
  howToAnswer: string;
  summarizesEvents: boolean;
  reword?: (rejection: Rejection) => Rejection;
}

export const FIRST_PROMPT: PromptVersion = {
  number: 1,
  keys: { reasoning: ["reasoning"], note: ["note"] },
  howToAnswer: `## Your answer

You are one of the players, and you play to win. Each turn you get one message, and you remember
nothing of the earlier ones but your note. Answer with one JSON object:

{"reasoning": "why, in a few sentences", "orders": {}, "note": "for your next turn"}

- orders: your orders for this turn, as listed above. Nothing else that you write is obeyed. A key
  whose value is null counts as left out.
- note: optional, up to ${MAX_NOTE_CHARACTERS} characters. It stays until you write another.`,
  summarizesEvents: false,
  reword: withFirstHint,
};

/** It asks for a short explanation, since Anthropic declines to write out a model's reasoning. */
export const NEWEST_PROMPT: PromptVersion = {
  number: 2,
  keys: { reasoning: ["explanation", "reasoning"], note: ["plan", "note"] },
  howToAnswer: `## Your answer

You are one of the players, and you play to win. Each turn you get one message, and you remember
nothing of the earlier ones but your plan. Answer with one JSON object:

{"explanation": "a sentence or two on your choice", "orders": {}, "plan": "what to do next"}

- orders: your orders for this turn, as listed above. Nothing else that you write is obeyed. A key
  whose value is null counts as left out.
- plan: optional, up to ${MAX_NOTE_CHARACTERS} characters. It stays until you write another.`,
  summarizesEvents: true,
};
