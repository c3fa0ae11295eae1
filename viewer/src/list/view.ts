// How the list is filtered, sorted and scrolled. Going back from a replay finds it as it was left.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { OUTCOMES } from "../../../src/replay/addresses.ts";
import type { Search } from "./search.ts";

const ROWS_AT_FIRST = 200;
const USUAL_SORT = "-Saved";
/** Browsers limit how often a page may change its address. */
const SETTLE_MS = 250;

export interface ListView extends Search {
  /** A column's title, after a minus if it descends. */
  sort: string;
}

/** What is no part of the address, and is kept in the tab's history. */
interface Place {
  rows: number;
  scrollY: number;
  /** The replay that was opened last. */
  opened?: string;
}

interface KeptList {
  view: ListView;
  place: Place;
  changeView: (change: Partial<ListView>) => void;
  showMore: () => void;
  /** To be called as a link to a replay is followed. */
  leaveFor: (path: string) => void;
}

/** `isComplete` tells that every row has arrived, and so the page has its full height. */
export function useKeptList(isComplete: boolean): KeptList {
  const [view, setView] = useState(readAddress);
  const [place, setPlace] = useState<Place>({
    rows: ROWS_AT_FIRST,
    scrollY: 0,
    ...(history.state as Place | null),
  });
  const isRestored = useRef(false);

  function keep(opened = place.opened): void {
    const top = isRestored.current ? scrollY : place.scrollY;
    history.replaceState({ ...place, scrollY: top, opened }, "", addressOf(view));
  }

  useLayoutEffect(() => {
    if (!isComplete) return;
    if (place.scrollY > 0) scrollTo(0, place.scrollY);
    isRestored.current = true;
  }, [isComplete]);

  useLayoutEffect(() => {
    let timer = setTimeout(keep, SETTLE_MS);
    function keepSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(keep, SETTLE_MS);
    }
    addEventListener("scroll", keepSoon);
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", keepSoon);
    };
  }, [view, place]);

  return {
    view,
    place,
    changeView: (change) => setView({ ...view, ...change }),
    showMore: () => setPlace({ ...place, rows: place.rows * 2 }),
    leaveFor(opened) {
      isRestored.current = true;
      keep(opened);
      setPlace({ ...place, opened });
    },
  };
}

function readAddress(): ListView {
  const query = new URLSearchParams(location.search);
  const [player, against, result, text, sort] = ["player", "against", "result", "q", "sort"].map(
    (key) => query.get(key) ?? undefined,
  );
  return {
    player,
    against,
    text,
    result: OUTCOMES.find((outcome) => outcome === result),
    sort: sort ?? USUAL_SORT,
  };
}

function addressOf({ player, against, result, text, sort }: ListView): string {
  const address = new URL(location.pathname, location.href);
  const parts = { player, against, result, q: text, sort: sort === USUAL_SORT ? undefined : sort };
  for (const [key, value] of Object.entries(parts)) if (value) address.searchParams.set(key, value);
  return address.href;
}
