import { isInputError, ServiceError, SpendingLimitError } from "../core/errors.ts";
import type { Conduct, Halt, Report } from "../replay/format.ts";
import type { Contestant } from "./contestant.ts";
import { Interrupted } from "./deadline.ts";
import { Forfeit } from "./player.ts";

export const INTERRUPTED: Halt = {
  status: "stopped",
  reason: "interrupted",
  detail: "The match was interrupted.",
};

/** Bad set-up must be told at once, and a model or a person may take minutes to answer. */
const GRACE_AFTER_BAD_SET_UP_MS = 2000;

/** What came of asking every player the same question. */
export interface Round {
  /** By seat; null for a player who gave none. */
  answers: unknown[];
  forfeits: NonNullable<Conduct["forfeits"]>;
  halt?: Halt;
  /** Bad set-up that showed only now, to be thrown once the replay is closed. */
  error?: Error;
}

/** Asks all at once and waits for all, so that one failure never loses another's paid answer. */
export async function askAll(
  contestants: readonly Contestant[],
  seats: number,
  ask: (contestant: Contestant) => Promise<unknown>,
): Promise<Round> {
  const round: Round = { answers: new Array<unknown>(seats).fill(null), forfeits: [] };
  const outcomes = await outcomesOf(contestants.map(ask));
  outcomes.forEach((outcome, i) => {
    const { player } = contestants[i].seat;
    if (outcome.status === "fulfilled") round.answers[player] = outcome.value;
    else judge(round, player, outcome.reason);
  });
  round.forfeits.sort((a, b) => a.player - b.player);
  return round;
}

/** By question, with a gap for any that was still open when the grace ran out. */
function outcomesOf(questions: Promise<unknown>[]): Promise<PromiseSettledResult<unknown>[]> {
  const outcomes: PromiseSettledResult<unknown>[] = [];
  let open = questions.length;
  let grace: ReturnType<typeof setTimeout> | undefined;
  return new Promise((resolve) => {
    const finish = (): void => {
      if (grace !== undefined) clearTimeout(grace);
      resolve(outcomes);
    };
    const settle = (i: number, outcome: PromiseSettledResult<unknown>): void => {
      outcomes[i] = outcome;
      if (--open === 0) finish();
      else if (outcome.status === "rejected" && isInputError(outcome.reason))
        grace ??= setTimeout(finish, GRACE_AFTER_BAD_SET_UP_MS);
    };
    if (open === 0) finish();
    questions.forEach((question, i) => {
      question.then(
        (value) => settle(i, { status: "fulfilled", value }),
        (reason: unknown) => settle(i, { status: "rejected", reason }),
      );
    });
  });
}

function judge(round: Round, player: number, error: unknown): void {
  if (error instanceof Forfeit) {
    round.forfeits.push({ player, cause: error.cause, detail: error.message });
  } else if (error instanceof Interrupted) {
    round.halt ??= INTERRUPTED;
  } else if (error instanceof SpendingLimitError) {
    round.halt ??= { status: "stopped", reason: "spending-limit", detail: error.message };
  } else if (error instanceof ServiceError) {
    round.halt = { status: "void", reason: "service-failed", detail: error.message };
  } else if (isInputError(error)) {
    round.halt = { status: "void", reason: "bad-set-up", detail: error.message };
    round.error = error;
  } else throw error;
}

export function conductOf(reports: Report[], forfeits: Round["forfeits"]): Conduct {
  const conduct: Conduct = {};
  if (reports.some((report) => Object.keys(report).length > 0)) conduct.reports = reports;
  if (forfeits.length > 0) conduct.forfeits = forfeits;
  return conduct;
}
