import { LineDigest } from "./digest.ts";
import type { Footer, MatchResult, ReplayLine } from "./format.ts";

/** Takes each line of a replay as it is made, as data and as the text that the digest covers. */
export type ReplaySink = (line: ReplayLine, text: string) => void | Promise<void>;

export class Recorder {
  private readonly digest = new LineDigest();

  constructor(private readonly sink: ReplaySink) {}

  async add(line: Exclude<ReplayLine, Footer>): Promise<void> {
    const text = JSON.stringify(line);
    this.digest.add(text);
    await this.sink(line, text);
  }

  async finish(result: MatchResult): Promise<void> {
    const footer = { result, digest: this.digest.hex() };
    await this.sink(footer, JSON.stringify(footer));
  }
}

/** One sink that feeds all those given, or none if there are none, so that nothing is recorded. */
export function allSinks(...candidates: (ReplaySink | undefined)[]): ReplaySink | undefined {
  const sinks = candidates.filter((sink) => sink !== undefined);
  if (sinks.length === 0) return undefined;
  return async (line, text) => {
    for (const sink of sinks) await sink(line, text);
  };
}
