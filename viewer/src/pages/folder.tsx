import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../src/core/errors.ts";
import { plural } from "../../../src/core/wording.ts";
import type { Listing } from "../../../src/server/listing.ts";
import { brief } from "../format.ts";
import { Masthead } from "../ui/masthead.tsx";
import { PlayerMark } from "../ui/parts.tsx";
import { arranged, COLUMNS, readListings, resultOf, type ListView } from "./listings.ts";

const ROWS_AT_A_TIME = 200;
const NEWEST_FIRST: ListView = { filter: "", sort: "Saved", descending: true };

export function FolderPage({ name, hasReport }: { name: string; hasReport: boolean }): VNode {
  const { listings, progress } = useListings();
  const [view, arrange] = useListView();
  const [room, setRoom] = useState(ROWS_AT_A_TIME);
  const rows = useMemo(() => arranged(listings, view), [listings, view]);
  return (
    <>
      <Masthead title={name}>{hasReport && <a href="report.html">League report</a>}</Masthead>
      <main class="folder">
        <header>
          <input
            type="search"
            aria-label="Filter"
            placeholder="Filter by player, game, result or seed"
            value={view.filter}
            onInput={({ currentTarget }) => arrange({ filter: currentTarget.value })}
          />
          <p class="hint" role="status">
            {rows.length} of {plural(listings.length, "replay")}. {progress}
          </p>
        </header>
        <div class="scrolls">
          <table>
            <Headings {...{ view, arrange }} />
            <tbody>
              {rows.slice(0, room).map((listing) => (
                <Row key={listing.path} listing={listing} />
              ))}
            </tbody>
          </table>
        </div>
        {rows.length > room && <button onClick={() => setRoom(room * 2)}>Show more</button>}
      </main>
    </>
  );
}

function useListings(): { listings: Listing[]; progress: string } {
  const [listings, setListings] = useState<Listing[]>([]);
  const [progress, setProgress] = useState("Reading the folder…");
  useEffect(() => {
    readListings((batch) => {
      setListings((earlier) => [...earlier, ...batch.listings]);
      setProgress(batch.filesLeft > 0 ? `${plural(batch.filesLeft, "file")} to go…` : "");
    }).catch((error: unknown) => setProgress(messageOf(error)));
  }, []);
  return { listings, progress };
}

/** It is kept in the tab's history, so that coming back from a replay finds the list as it was. */
function useListView(): [ListView, (change: Partial<ListView>) => void] {
  const [view, setArrangement] = useState((history.state as ListView | null) ?? NEWEST_FIRST);
  useEffect(() => history.replaceState(view, ""), [view]);
  return [view, (change) => setArrangement({ ...view, ...change })];
}

interface HeadingsProps {
  view: ListView;
  arrange: (change: Partial<ListView>) => void;
}

function Headings({ view: { sort, descending }, arrange }: HeadingsProps): VNode {
  const direction = descending ? "descending" : "ascending";
  return (
    <thead>
      <tr>
        {COLUMNS.map(({ title }) => (
          <th key={title} scope="col" aria-sort={title === sort ? direction : undefined}>
            <button
              onClick={() => arrange({ sort: title, descending: title === sort && !descending })}
            >
              {title}
            </button>
          </th>
        ))}
      </tr>
    </thead>
  );
}

let dates: Intl.DateTimeFormat | undefined;

/** The format is made on first use, because loading the time zones would delay every page. */
function describeDate(ms: number): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(ms);
}

function Row({ listing }: { listing: Listing }): VNode {
  const { path, game, players, scores, status, turns, seed, modifiedMs } = listing;
  return (
    <tr>
      <td>
        <a href={`?replay=${encodeURIComponent(path)}`}>{path}</a>
      </td>
      <td>{game}</td>
      <td>
        {players.map((name, player) => (
          <span class="player" key={player} title={name}>
            <PlayerMark player={player} />
            <bdi>{name}</bdi>
            {scores && <span class="hint">{brief(scores[player])}</span>}
          </span>
        ))}
      </td>
      <td class={status === "broken" ? "fault" : undefined}>{resultOf(listing)}</td>
      <td>{turns}</td>
      <td>{seed}</td>
      <td class="hint">{describeDate(modifiedMs)}</td>
    </tr>
  );
}
