import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { NOTHING_PLAYED, type Batch } from "./batch.ts";
import { dispatch, type Source } from "./dispatch.ts";

function executorOf(capacity: number, failingAt = -1) {
  const seen = { started: 0, playing: 0, most: 0 };
  async function play() {
    const number = seen.started++;
    seen.most = Math.max(seen.most, ++seen.playing);
    await setImmediate();
    seen.playing--;
    if (number === failingAt) throw new Error("out of order");
    return NOTHING_PLAYED;
  }
  return { seen, play, capacity: () => capacity, close: async () => undefined };
}

const endless = (onOutcome: () => void): Source =>
  function* (lane) {
    while (lane === "bots") yield { batch: {} as Batch, onOutcome };
  };

test("an endless source is played until the signal, within the executor's capacity", async () => {
  const [executor, stop] = [executorOf(3), new AbortController()];
  let outcomes = 0;

  await dispatch(
    executor,
    endless(() => ++outcomes === 20 && stop.abort()),
    stop.signal,
  );

  expect(executor.seen).toEqual({ started: outcomes, playing: 0, most: 3 });
  expect(outcomes).toBeLessThan(20 + 3);
});

test("an error wakes a source that waits for work, and is thrown once nothing is in play", async () => {
  const executor = executorOf(4, 0);
  const resting: Source = async function* (_, stopped) {
    yield { batch: {} as Batch, onOutcome: () => undefined };
    if (!stopped.aborted) await once(stopped, "abort");
  };

  await expect(dispatch(executor, resting)).rejects.toThrow("out of order");
  expect(executor.seen).toMatchObject({ started: 2, playing: 0 });
});
