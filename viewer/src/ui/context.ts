import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useWatched } from "../changes.ts";
import type { Viewing } from "../viewing.ts";

export const ViewingContext = createContext<Viewing | undefined>(undefined);

export function useViewing(): Viewing {
  const viewing = useContext(ViewingContext);
  if (!viewing) throw new Error("This component belongs inside a match's page.");
  return viewing;
}

/** Something about the match on the page. The component is drawn again when it is another. */
export function useViewed<Value>(read: (viewing: Viewing) => Value): Value {
  const viewing = useViewing();
  return useWatched(viewing.changes, () => read(viewing));
}
