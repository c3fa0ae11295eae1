import fc from "fast-check";
import { expect, test } from "vitest";
import type { MatchResult } from "../../replay/format.ts";
import { seriesUnder, type Plan } from "../plan.ts";
import { Store } from "./store.ts";

const result = { status: "finished" } as MatchResult;

/** Its first round, its length, and the share of its matches that is stored. */
const anySeries = fc.tuple(fc.nat(3), fc.constantFrom(1, 2, 50, 300), fc.constantFrom(0, 0.7, 1));

test("reading many series at once gives what was stored for each, across pages", () => {
  fc.assert(
    fc.property(fc.array(anySeries, { maxLength: 8 }), (shapes) => {
      const stage = shapes.flatMap(([from, length], i) =>
        seriesUnder({}, [[`a${i}`, "b"]], { from, to: from + length }),
      );
      const store = new Store(undefined);
      store.begin({ config: {} } as Plan);
      store.register([], stage);
      const played = shapes.map(([, length, share]) =>
        [7, 3].map((stride) =>
          Uint8Array.from({ length }, (_, i) => +(((i * stride) % 11) / 11 < share)),
        ),
      );
      const matches = stage.flatMap((series, i) =>
        store
          .seatingIdsOf(series)
          .flatMap((seating, turn) =>
            [...played[i][turn]].flatMap((is, at) =>
              is ? { seating, round: series.rounds.from + at, result } : [],
            ),
          ),
      );
      store.add(matches.toReversed());

      expect(store.playedRoundsOfEach(stage)).toEqual(played);
      expect([...store.allMatches()]).toEqual(matches);
      const whole = Array.from(store.wholeRoundsOfEach(stage), ([series, rounds]) =>
        Array.from(rounds, ([first, second]) => [
          first.seating,
          second.seating,
          second.round - series.rounds.from,
        ]),
      );
      expect(whole).toEqual(
        played.map(([first, second], i) =>
          [...first.keys()]
            .filter((at) => first[at] && second[at])
            .map((at) => [2 * i + 1, 2 * i + 2, at]),
        ),
      );
      store.close();
    }),
    { seed: 1, numRuns: 12 },
  );
});
