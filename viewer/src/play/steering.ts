import { messageOf } from "../../../src/core/errors.ts";
import type { ControlState } from "../../../src/match/control.ts";
import type { ControlCommand } from "../../../src/server/protocol.ts";
import { Changes } from "../changes.ts";

/** A drag is recorded as a few changes a second, and not as one for each pixel. */
const CHANGE_EVERY_MS = 200;

/** A person's hold on a running simulation. */
export class Steering {
  readonly changes = new Changes();
  /** Why the last command was refused. */
  problem: string | undefined;
  /** Where sliders have been moved to, until the server says the same or refuses. */
  private readonly moved = new Map<string, number>();
  private readonly unsent = new Map<string, number>();
  private isSending = false;

  constructor(
    public state: ControlState,
    private readonly post: (command: ControlCommand) => Promise<void>,
  ) {}

  update(state: ControlState): void {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.forgetConfirmed();
    this.changes.announce();
  }

  valueOf(key: string): number | undefined {
    return this.moved.get(key) ?? this.state.sliders.find((slider) => slider.key === key)?.value;
  }

  /** Says whether it was carried out. */
  async send(command: ControlCommand): Promise<boolean> {
    this.problem = await this.post(command).then(() => undefined, messageOf);
    this.changes.announce();
    return this.problem === undefined;
  }

  move(key: string, value: number): void {
    this.moved.set(key, value);
    this.unsent.set(key, value);
    this.changes.announce();
    if (!this.isSending) void this.sendMoves();
  }

  private async sendMoves(): Promise<void> {
    this.isSending = true;
    // A map's iterator also reaches what is added while this waits.
    for (const [key, value] of this.unsent) {
      this.unsent.delete(key);
      const isTaken = await this.send({ do: "change", set: { [key]: value } });
      if (!isTaken && !this.unsent.has(key)) this.moved.delete(key);
      this.forgetConfirmed();
      this.changes.announce();
      await new Promise((rested) => setTimeout(rested, CHANGE_EVERY_MS));
    }
    this.isSending = false;
  }

  private forgetConfirmed(): void {
    for (const { key, value } of this.state.sliders)
      if (this.moved.get(key) === value) this.moved.delete(key);
  }
}
