const MOST_PROBLEMS_SHOWN = 50;

/** The user's input or set-up is wrong. The message names the cause and how to mend it. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** One for each thing that is wrong. `message` lists them. */
  readonly messages: readonly string[];

  constructor(problems: string | readonly string[] = "", options?: ErrorOptions) {
    const messages = [problems].flat();
    super(listProblems(messages), options);
    this.messages = messages;
  }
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

export function listProblems(lines: readonly string[]): string {
  const more = lines.length - MOST_PROBLEMS_SHOWN;
  return [
    ...lines.slice(0, MOST_PROBLEMS_SHOWN),
    ...(more > 0 ? [`… and ${more} more.`] : []),
  ].join("\n");
}

/** The problems that an input error tells of, each with `where` before it. Any other is thrown on. */
export function problemsIn(error: unknown, where?: string): string[] {
  if (!isInputError(error)) throw error;
  // One that has come from another thread has only its message.
  const messages = (error as Partial<InputError>).messages ?? [error.message];
  return messages.map((each) => (where === undefined ? each : `${where}: ${each}`));
}

/** Gathers input errors, so that they can be told all at once, and each of them once. */
export class ErrorCollector {
  private readonly found = new Set<string>();

  add(error: unknown, where?: string): void {
    for (const problem of problemsIn(error, where)) this.found.add(problem);
  }

  async attempt<Value>(work: () => Promise<Value>, where?: string): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.add(error, where);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw new InputError([...this.found]);
  }
}
