import type { GameEvent } from "../../core/contract.ts";
import { InputError } from "../../core/errors.ts";
import { describeRejection } from "../../core/orders.ts";
import { plural, shorten } from "../../core/wording.ts";
import type { Seat, TurnView } from "../../match/player.ts";
import { UNUSABLE, type Unusable } from "./answer/read.ts";
import type { PromptVersion } from "./prompt-versions.ts";

const MOST_EVENTS = 40;
const MOST_REJECTIONS = 10;
const LONGEST_LINE = 300;
const LONGEST_ORDERS = 2000;
const MAX_STATE_CHARACTERS = 1_000_000;
/** Left by cutting a text in the middle of an emoji. Providers reject a request that holds one. */
const HALF_A_CHARACTER = /\p{Surrogate}/gu;

export interface Place extends Pick<Seat, "game" | "config" | "player"> {
  version: PromptVersion;
}

/** What a player is shown of one turn. */
export type Sight = Pick<TurnView, "turn" | "state" | "events" | "rejected">;

/** All that a model carries from one turn to the next. */
export interface Memory {
  note?: string;
  orders?: unknown;
  unusable?: Unusable;
}

/** The same in every turn and for every seat, so that a provider can cache it. */
export function systemPrompt(
  { game, config, version }: Place,
  instructions: string | undefined,
): string {
  const extra = instructions ? [`## Further instructions\n\n${instructions}`] : [];
  const briefing = game.wordingFor(version.number).briefing(config);
  return [briefing.trimEnd(), version.howToAnswer, ...extra].join("\n\n");
}

export function turnPrompt(place: Place, view: Sight, memory: Memory): string {
  const rejections = view.rejected
    .slice(0, MOST_REJECTIONS)
    .map((rejection) => describeRejection(place.version.reword?.(rejection) ?? rejection));
  return [
    `# Turn ${view.turn}\n\nYou are player ${place.player}.`,
    section("Your last orders", lastOrders(memory)),
    section("Rejected from them", bullets(withRemainder(rejections, view.rejected.length))),
    section("What happened last turn", bullets(eventLines(place, view.events))),
    section(`Your ${place.version.keys.note[0]}`, memory.note),
    section("The state now", describeState(place, view.state)),
    "Give your answer for this turn.",
  ]
    .filter((part) => part !== "")
    .join("\n\n")
    .replace(HALF_A_CHARACTER, "");
}

export function retryPrompt(prompt: string, cause: Unusable, { keys }: PromptVersion): string {
  return (
    `${prompt}\n\n## Try again\n\nYour answer could not be used: ${UNUSABLE[cause]}. ` +
    `Answer once more, briefly, with one JSON object that has "${keys.reasoning[0]}" and "orders".`
  );
}

function section(heading: string, body: string | undefined): string {
  return body ? `## ${heading}\n\n${body}` : "";
}

function withRemainder(lines: readonly string[], total: number): string[] {
  const more = total > lines.length ? [`… and ${plural(total - lines.length, "other")}`] : [];
  return [...lines, ...more].map((line) => shorten(line, LONGEST_LINE));
}

function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join("\n");
}

function lastOrders({ orders, unusable }: Memory): string | undefined {
  if (unusable) return `None, because your answer could not be used: ${UNUSABLE[unusable]}.`;
  return orders === undefined ? undefined : shorten(JSON.stringify(orders), LONGEST_ORDERS);
}

/** A turn's events in a bounded number of lines. */
export function eventLines(place: Place, events: readonly GameEvent[]): string[] {
  const { game, config, player, version } = place;
  if (!version.summarizesEvents) return listEvents(place, events);
  const { lines, rest } = game.summarizeEvents(events, player, config);
  return [...withRemainder(lines.slice(0, MOST_EVENTS), lines.length), ...listEvents(place, rest)];
}

/** When there are too many, the rarest kinds stay, so that routine never crowds out a death. */
function listEvents({ game, player, version }: Place, events: readonly GameEvent[]): string[] {
  const wording = game.wordingFor(version.number);
  const kindOf = (event: GameEvent): string => `${event.type} ${String(event.player === player)}`;
  const seen = new Map<string, number>();
  const ranked = events.map((event, index) => {
    const rank = (seen.get(kindOf(event)) ?? 0) + 1;
    seen.set(kindOf(event), rank);
    return { event, index, rank };
  });
  const lines = ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_EVENTS)
    .sort((a, b) => a.index - b.index)
    .map(({ event }) => `sub-step ${event.substep}: ${wording.describeEvent(event)}`);
  return withRemainder(lines, events.length);
}

function describeState({ game, config, player, version }: Place, state: unknown): string {
  const wording = game.wordingFor(version.number);
  const text = JSON.stringify(wording.observe(state as { turn: number }, player, config));
  if (text.length <= MAX_STATE_CHARACTERS) return text;
  throw new InputError(
    `${game.name}: a model's view of the state is over the limit of ${MAX_STATE_CHARACTERS} ` +
      "characters. Give the game an observe function that shows less.",
  );
}
