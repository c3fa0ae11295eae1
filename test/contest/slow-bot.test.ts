import { expect, onTestFinished, test } from "vitest";
import { program } from "../support/needs.ts";
import { startContest, talker, until } from "./contest.test-kit.ts";

/** It takes three seconds over each match. */
const SLEEPER = `import json, sys, time
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": print(json.dumps({"type": "ready"}), flush=True)
    if message["type"] == "turn":
        time.sleep(1)
        print(json.dumps({"turn": message["turn"], "orders": {}}), flush=True)
`;

test.skipIf(!program("bwrap") || !program("python3"))(
  "a slow bot holds up nobody, even with one thread",
  async () => {
    const contest = await startContest({ limits: { turnMs: 60_000 } });
    onTestFinished(contest.close);
    const [slow, quick] = [await contest.invite("Slow"), await contest.invite("Quick")];
    expect((await slow.submit(SLEEPER, "bot.py")).problems).toEqual([]);
    await quick.submit(talker("quick"));

    await until(
      async () =>
        (await quick.standing("Quick")).settled && (await quick.standing("Slow")).matches > 0,
    );

    // Taking turns on the one thread, the two would have played equally many.
    const [few, many] = [await quick.standing("Slow"), await quick.standing("Quick")];
    expect(4 * few.matches).toBeLessThan(many.matches);
  },
);
