import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Statement } from "../../../src/core/ledger.ts";
import { brief, signed } from "../format.ts";
import { booksBetween } from "../replay/books.ts";
import type { Recording } from "../replay/recording.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { inColorOf, Panel, PlayerName } from "../ui/parts.tsx";

export function Ledger(): VNode {
  const viewing = useViewing();
  const [span, setSpan] = useState("match");
  const turn = useViewed(({ playback }) => playback.turn);
  useViewed(({ moment }) => span === "match" && moment.frame);
  const books = span === "match" ? viewing.moment.books() : booksOfTurn(viewing.recording, turn);
  const spans = (
    <select
      aria-label="The ledger's span"
      value={span}
      onChange={({ currentTarget }) => setSpan(currentTarget.value)}
    >
      <option value="match">so far</option>
      <option value="turn">this turn</option>
    </select>
  );
  return (
    <Panel title="Energy ledger" name="ledger" aside={spans}>
      <Books books={books} />
    </Panel>
  );
}

/** At the end of the match, that is its last turn. */
function booksOfTurn(recording: Recording, turn: number): Statement[] {
  const played = Math.min(turn, recording.turns.length - 1);
  return booksBetween(
    recording.frameBefore(played).ledger,
    recording.frameBefore(played + 1).ledger,
  );
}

function Books({ books }: { books: readonly Statement[] }): VNode {
  const causes = Object.keys(books[0]?.flows ?? {});
  const largest = Math.max(0, ...books.flatMap(({ flows }) => Object.values(flows).map(Math.abs)));
  const balance = (side: "opening" | "closing"): VNode => (
    <tr class="balance">
      <th scope="row">{side}</th>
      {books.map((statement, account) => (
        <td key={account}>{brief(statement[side])}</td>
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
                  {signed(flows[cause] ?? 0)}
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
