import type { VNode } from "preact";
import { firstFew, printableLine } from "../../../src/core/wording.ts";
import { replayAddress } from "../../../src/replay/addresses.ts";
import type { Listing } from "../../../src/server/listing.ts";
import { brief } from "../format.ts";
import type { SplitName } from "../names.ts";
import { Name, PlayerMark } from "../ui/parts.tsx";
import { COLUMNS, resultWithoutWinner } from "./listings.ts";

const SETTINGS_SHOWN = 3;

export function Headings({
  sort,
  sortBy,
}: {
  sort: string;
  sortBy: (sort: string) => void;
}): VNode {
  return (
    <thead>
      <tr>
        {COLUMNS.map(({ title }) => {
          const direction = ({ [title]: "ascending", [`-${title}`]: "descending" } as const)[sort];
          return (
            <th key={title} scope="col" aria-sort={direction}>
              <button onClick={() => sortBy(sort === title ? `-${title}` : title)}>{title}</button>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

interface RowProps {
  listing: Listing;
  /** Of every path and every player in the list. */
  names: ReadonlyMap<string, SplitName>;
  wasOpened: boolean;
  open: () => void;
}

export function Row({ listing, names, wasOpened, open }: RowProps): VNode {
  const {
    path,
    game,
    settings = [],
    players,
    scores,
    status,
    winner,
    reason,
    turns,
    seed,
  } = listing;
  return (
    <tr aria-current={wasOpened || undefined}>
      <td class="path">
        <a href={replayAddress(path).replace("./", "")} onClick={open}>
          <Name parts={names.get(path)} />
        </a>
      </td>
      <td class="game">
        <bdi>{printableLine(game ?? "")}</bdi>{" "}
        {settings.length > 0 && <Settings settings={settings} />}
      </td>
      <td class="players">
        {players.map((name, player) => (
          <span class="player" key={player}>
            <PlayerMark player={player} />
            <Name parts={names.get(name)} />
            {scores && <span class="hint">{brief(scores[player])}</span>}
          </span>
        ))}
      </td>
      <td class={status === "broken" ? "result fault" : "result"}>
        {typeof winner === "number" ? (
          <>
            <Name parts={names.get(players[winner])} /> wins ({printableLine(reason ?? "")})
          </>
        ) : (
          printableLine(resultWithoutWinner(listing))
        )}
      </td>
      <td data-label="turns">{turns}</td>
      <td data-label="seed">{seed}</td>
      <td class="hint">{describeDate(listing.modifiedMs)}</td>
    </tr>
  );
}

function Settings({ settings }: { settings: readonly string[] }): VNode {
  return (
    <small class="hint" title={settings.map(printableLine).join("\n")}>
      {printableLine(firstFew(settings, SETTINGS_SHOWN))}
    </small>
  );
}

let dates: Intl.DateTimeFormat | undefined;

/** The format is made on first use, because loading the time zones would delay every page. */
function describeDate(ms: number): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(ms);
}
