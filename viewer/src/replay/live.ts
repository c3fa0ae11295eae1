import { messageOf } from "../../../src/core/errors.ts";
import { ReplayParser } from "../../../src/replay/parse.ts";
import type { ControlCommand, OrderSubmission, LiveStatus } from "../../../src/server/protocol.ts";
import { Changes } from "../changes.ts";
import { fetchFromErgon } from "../fetching.ts";

const SOURCE = "the live match";
const WITHHELD =
  "This game hides things from its players, so each has a link of their own in the terminal. This page shows the match once it is over.";
const LOST = "The connection to Ergon was lost. The turns so far can still be watched.";

/** A match that is being played now, as its server tells it. */
export class LiveMatch {
  readonly changes = new Changes();
  lines: string[] = [];
  /** A new one takes over when a match with hidden information is shown whole, at its end. */
  parser = new ReplayParser(SOURCE);
  /** Missing until the page has caught up. */
  status: LiveStatus | undefined;
  trouble: string | undefined;
  /** Until the server is heard from again, nothing is known of the match. */
  isLost = false;
  private readonly source: EventSource;

  constructor(readonly token: string) {
    // After a break it connects again by itself, and the server goes on from the last line.
    this.source = new EventSource(`live?token=${token}`);
    this.on("line", (text) => {
      this.parser.add(text);
      this.lines.push(text);
    });
    this.on("restart", () => {
      this.parser = new ReplayParser(SOURCE);
      this.lines = [];
      this.status = undefined;
    });
    this.on("status", (text) => {
      this.status = JSON.parse(text) as LiveStatus;
      this.isLost = false;
      this.trouble = this.status.isWithheld ? WITHHELD : this.status.cutShort;
      if (this.status.over) this.close();
    });
    this.on("error", () => {
      this.isLost = true;
      this.trouble = LOST;
    });
  }

  get isOver(): boolean {
    return this.source.readyState === EventSource.CLOSED;
  }

  async send(answer: OrderSubmission): Promise<void> {
    const request = { method: "POST", body: JSON.stringify(answer) };
    await fetchFromErgon(`orders?token=${this.token}`, request);
  }

  async steer(command: ControlCommand): Promise<void> {
    await fetchFromErgon(`control?token=${this.token}`, {
      method: "POST",
      body: JSON.stringify(command),
    });
  }

  close(): void {
    this.source.close();
  }

  private on(event: string, take: (text: string) => void): void {
    this.source.addEventListener(event, ({ data }: MessageEvent<string>) => {
      try {
        take(data);
      } catch (error) {
        this.trouble = messageOf(error);
        this.close();
      }
      this.changes.announce();
    });
  }
}
