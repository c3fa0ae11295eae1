import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../src/core/errors.ts";
import { plural } from "../../../src/core/wording.ts";
import type { Listing } from "../../../src/server/listing.ts";
import { Filters } from "../list/filters.tsx";
import { readListings, sorted } from "../list/listings.ts";
import { filtered } from "../list/search.ts";
import { Headings, Row } from "../list/table.tsx";
import { useKeptList } from "../list/view.ts";
import { inSentence, splitNames } from "../names.ts";
import { Masthead } from "../ui/masthead.tsx";

interface FolderProps {
  name: string;
  hasReport: boolean;
  /** The address of its list. */
  listings?: string;
}

export function FolderPage({ name, hasReport, listings: address = "replays" }: FolderProps): VNode {
  const { listings, progress } = useListings(address);
  const { view, place, changeView, showMore, leaveFor } = useKeptList(progress === "");
  const players = useMemo(
    () => [...new Set(listings.flatMap((listing) => listing.players))],
    [listings],
  );
  const rows = useMemo(
    () => sorted(filtered(listings, view), view.sort.replace(/^-/, ""), view.sort.startsWith("-")),
    [listings, view],
  );
  const shown = rows.slice(0, place.rows);
  const names = new Map([...splitNames(shown.map(({ path }) => path)), ...splitNames(players)]);
  return (
    <>
      <Masthead title={inSentence(name)}>
        {hasReport && <a href="report.html">League report</a>}
      </Masthead>
      <main class="folder">
        <header>
          <Filters search={view} players={players} change={changeView} />
          <p class="hint" role="status">
            {rows.length} of {plural(listings.length, "replay")}. {progress}
          </p>
        </header>
        <table>
          <Headings sort={view.sort} sortBy={(sort) => changeView({ sort })} />
          <tbody>
            {shown.map((listing) => (
              <Row
                key={listing.path}
                {...{ listing, names }}
                wasOpened={listing.path === place.opened}
                open={() => leaveFor(listing.path)}
              />
            ))}
          </tbody>
        </table>
        {rows.length > shown.length && <button onClick={showMore}>Show more</button>}
      </main>
    </>
  );
}

/** `progress` is empty once the whole folder has been read. */
function useListings(address: string): { listings: Listing[]; progress: string } {
  const [read, setRead] = useState({ listings: [] as Listing[], progress: "Reading the folder…" });
  useEffect(() => {
    readListings(address, ({ listings, filesLeft }) =>
      setRead((earlier) => ({
        listings: [...earlier.listings, ...listings],
        progress: filesLeft > 0 ? `${plural(filesLeft, "file")} to go…` : "",
      })),
    ).catch((error: unknown) => setRead((earlier) => ({ ...earlier, progress: messageOf(error) })));
  }, []);
  return read;
}
