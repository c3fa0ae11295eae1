import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Statement } from "../../../src/core/ledger.ts";
import { brief, signed } from "../format.ts";
import { causesIn, isHidden } from "../replay/books.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { inColorOf, Panel } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";

/** It moves by whole turns, because a game may post its flows only as a turn ends. */
export function Ledger(): VNode {
  const { recording, playback } = useViewing();
  const [span, setSpan] = useState("match");
  const turn = useViewed(() => playback.turn);
  const played = useViewed(() => Math.min(playback.turn, recording.turns.length - 1));
  const [before, after] = [played, played + 1].map((at) => recording.frameBefore(at).ledger);
  const books =
    span === "match"
      ? recording.frameBefore(turn).ledger
      : after.map((later, account) => since(before[account] ?? later, later));
  const spans = (
    <select
      aria-label="The ledger's span"
      value={span}
      onChange={({ currentTarget }) => setSpan(currentTarget.value)}
    >
      <option value="match">before turn {turn}</option>
      <option value="turn">in turn {Math.max(0, played)}</option>
    </select>
  );
  return (
    <Panel title="Energy ledger" name="ledger" aside={spans}>
      <Books books={books} />
    </Panel>
  );
}

function since(earlier: Statement, later: Statement): Statement {
  const flows = Object.entries(later.flows).map(
    ([cause, total]) => [cause, total - (earlier.flows[cause] ?? 0)] as const,
  );
  return { opening: earlier.closing, closing: later.closing, flows: Object.fromEntries(flows) };
}

function Books({ books }: { books: readonly Statement[] }): VNode {
  const causes = causesIn(books);
  const largest = Math.max(0, ...books.flatMap(({ flows }) => Object.values(flows).map(Math.abs)));
  const balance = (side: "opening" | "closing"): VNode => (
    <tr class="balance">
      <th scope="row">{side}</th>
      {books.map((statement, account) => (
        <td key={account}>{isHidden(statement, books) ? "?" : brief(statement[side])}</td>
      ))}
    </tr>
  );
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <td />
            {books.map((_, account) => (
              <th key={account} scope="col">
                <PlayerName player={account} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {balance("opening")}
          {causes.map((cause) => (
            <tr key={cause}>
              <th scope="row">{cause}</th>
              {books.map(({ flows }, account) => (
                <td
                  key={account}
                  class="flow"
                  style={{
                    ...inColorOf(account),
                    "--share": Math.abs(flows[cause]) / largest || 0,
                  }}
                >
                  {cause in flows ? signed(flows[cause]) : ""}
                </td>
              ))}
            </tr>
          ))}
          {balance("closing")}
        </tbody>
      </table>
    </div>
  );
}
