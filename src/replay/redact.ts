// A replay for other eyes than its players' authors. It lists what stays, so a new field stays out.
import { LineDigest } from "./digest.ts";
import type { Conduct, Identity, MatchResult, Replay, ReplayLine, Report } from "./format.ts";
import { parseReplay } from "./parse.ts";

export interface RedactOptions {
  /** The seats whose logs, notes, drawings, prompts and error text stay. */
  keep?: readonly number[];
}

type IsKept = (seat: number) => boolean;

/** The same match without what its players' authors keep to themselves. It still verifies. */
export function redactReplay(text: string, options?: RedactOptions): string {
  return redactParsed(parseReplay(text), options).text;
}

export function redactParsed(
  { header, turns, interruption, footer }: Replay,
  { keep = [] }: RedactOptions = {},
): { text: string; digest: string } {
  const isKept: IsKept = (seat) => keep.includes(seat);
  const lines: ReplayLine[] = [
    { ...header, players: header.players.map(withoutPath) },
    ...turns.map((turn) => redactConduct(turn, isKept)),
    ...(interruption ? [{ interruption: redactConduct(interruption, isKept) }] : []),
  ];
  const texts = lines.map((line) => JSON.stringify(line));
  const digest = new LineDigest();
  for (const line of texts) digest.add(line);
  if (footer)
    texts.push(
      JSON.stringify({ result: redactResult(footer.result, isKept), digest: digest.hex() }),
    );
  return { text: `${texts.join("\n")}\n`, digest: digest.hex() };
}

export function withoutPath({ name, kind, source, hash }: Identity): Identity {
  return { name, kind, source: kind === "builtin" ? source : name, hash };
}

function redactConduct<Line extends Conduct>(line: Line, isKept: IsKept): Line {
  return {
    ...line,
    reports: line.reports?.map((report, seat) => (isKept(seat) ? report : figuresOf(report))),
    forfeits: line.forfeits?.map((fault) =>
      isKept(fault.player) ? fault : { ...fault, detail: "" },
    ),
  };
}

function figuresOf({ ms, compute }: Report): Report {
  return { ms, compute };
}

export function redactResult(result: MatchResult, isKept: IsKept = () => false): MatchResult {
  const players = result.players.map((player, seat) => {
    if (isKept(seat)) return player;
    const { model, forfeit, ...rest } = player;
    return { ...rest, forfeit: forfeit && { ...forfeit, detail: "" } };
  });
  return { ...result, players };
}
