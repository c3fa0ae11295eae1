import type { Failure } from "./failure.ts";

const REFUSALS_IN_A_ROW = 3;

/** Decides when a model is no longer asked for structured output. */
export class SchemaPolicy {
  isOn: boolean;
  private wasAccepted = false;
  private refusals = 0;

  constructor(isWanted: boolean) {
    this.isOn = isWanted;
  }

  accepted(): void {
    this.wasAccepted = true;
    this.refusals = 0;
  }

  /** For a call that failed with the schema and then succeeded without it. */
  refused({ details: { blames } }: Failure): void {
    if (blames === "answer") return;
    this.refusals += 1;
    const isCertain = blames === "schema" && !this.wasAccepted;
    if (isCertain || this.refusals >= REFUSALS_IN_A_ROW) this.isOn = false;
  }
}
