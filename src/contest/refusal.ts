import { InputError } from "../core/errors.ts";

export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 410 | 413 | 429;

/** An error whose words are meant for whoever asked. Any other is for the organiser's eyes only. */
export class Refusal extends InputError {
  constructor(
    readonly status: RefusalStatus,
    problems: string | readonly string[],
  ) {
    super(problems);
  }
}
