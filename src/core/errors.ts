/** The user's input or set-up is wrong. The message names the cause and how to mend it. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** An outside service, such as a model's provider or a queue, failed. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";
}

/** A limit on money or tokens, set by the user, was reached. */
export class SpendingLimitError extends Error {
  override readonly name = "SpendingLimitError";
}

/** Goes by name, because a game of your own and the CLI each hold their own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
