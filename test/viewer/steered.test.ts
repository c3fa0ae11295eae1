import { expect, test } from "vitest";
import { forage, parseReplay, simulate, SimulationControl } from "../../src/portable.ts";
import { Motion } from "../../viewer/src/replay/motion.ts";
import { Recording } from "../../viewer/src/replay/recording.ts";

test("the viewer plays a changed simulation again, from a keyframe on either side of a change", async () => {
  const control = new SimulationControl();
  const lines = [];
  await simulate({
    game: forage,
    seed: 1,
    ticks: 400,
    control,
    record: (_, text) => void lines.push(text),
    watch(_, tick) {
      if (tick % 80 === 0 && tick < 400)
        control.change({ "blueprints.human.metabolism.walking": 1 + tick / 400 });
    },
  });
  const recording = new Recording(parseReplay(lines.join("\n")));
  const motion = Motion.of(recording);

  for (const turn of [39, 16, 33, 0, 17, 32, 8, 15])
    expect(motion.clip(turn).frames.at(-1).scene).toEqual(recording.turns[turn].frame.scene);
});
