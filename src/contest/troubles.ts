import { messageOf } from "../core/errors.ts";

/** What is going wrong in the background just now, by topic, for the organiser. */
export class Troubles {
  private readonly byTopic = new Map<string, string>();

  constructor(readonly notice: (text: string) => void = () => undefined) {}

  /** Tells of it once, however often it recurs. */
  report(topic: string, error: unknown): void {
    const text = `${topic}: ${messageOf(error)}`;
    if (!this.byTopic.has(topic)) this.notice(text);
    this.byTopic.set(topic, text);
  }

  clear(topic: string): void {
    this.byTopic.delete(topic);
  }

  /** For a chore that is done again soon anyway. */
  attempt(topic: string, chore: () => void): void {
    try {
      chore();
      this.clear(topic);
    } catch (error) {
      this.report(topic, error);
    }
  }

  list(): string[] {
    return [...this.byTopic.values()];
  }
}
