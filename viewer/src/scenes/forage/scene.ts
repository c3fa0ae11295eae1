import { oncePer } from "../../../../src/core/data.ts";
import type { Frame } from "../../../../src/core/world.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { kindAndId, SCORE, type Scene, type SceneContext } from "../scene.ts";
import { Roster } from "./bodies.ts";
import { drawEffect, EFFECT_TICKS } from "./effects.ts";
import { drawAgents, drawTarget } from "./agents.ts";
import { forageEditor } from "./editor.tsx";
import { DETAIL_PIXELS, drawBushes, drawGround, drawMeadow } from "./land.ts";

const SECONDS_PER_TICK = 0.11;
const EFFECT_REACH = 20;

export function forageScene(context: SceneContext<ForageConfig>): Scene<ForageScene, ForageEvent> {
  const { config, accounts, first } = context;
  const { ticksPerTurn } = config.match;
  const { agents, resources, policies } = first.scene as ForageScene;
  const roster = new Roster(context);
  const wearHats = policies.length > 0 || accounts.length > 1;
  const names = [
    ...agents.id.map((id) => `agent ${id}`),
    ...resources.id.map((id) => `resource ${id}`),
  ];

  const population = oncePer((frame: Frame): number[] => {
    const scene = frame.scene as ForageScene;
    const living = accounts.map(() => 0);
    scene.agents.alive.forEach((alive, row) => (living[roster.accountOf(scene, row)] += alive));
    return living;
  });

  return {
    world: { x: 0, y: 0, ...config.world },
    yRunsDown: true,
    secondsPerTurn: SECONDS_PER_TICK * ticksPerTurn,
    measures: [{ title: "Population", read: population }, SCORE],
    goal: "Hold ground. A cell goes to the last tribe that moved through it alone, and each cell that you hold scores in every tick. Agents that run out of energy die, so let them rest and eat.",
    maxTurns: config.match.maxTurns,
    opensOn: names.at(0),
    editor: forageEditor(config),

    draw(painter, moment, selected) {
      drawMeadow(painter, config);
      drawGround(painter, moment.from, config);
      drawBushes(painter, moment, roster);
      drawAgents(painter, moment, roster, wearHats);
      const [kind, id] = kindAndId(selected);
      const row = kind === "agent" ? roster.agentRows.get(id) : undefined;
      if (row !== undefined) drawTarget(painter, moment, row, roster);
      if (painter.camera.pixelsPerUnit < DETAIL_PIXELS) return;
      moment.forRecent(EFFECT_TICKS / ticksPerTurn, (event, turnsOld) => {
        const age = (turnsOld * ticksPerTurn) / EFFECT_TICKS;
        if (painter.sees(event, EFFECT_REACH)) drawEffect(painter, event, age, moment, roster);
      });
    },

    bodies: () => names,
    body: (moment, name) => roster.body(moment, name),
    bodiesIn: (event) => [
      event.type === "depletion" ? `resource ${event.resource}` : `agent ${event.agent}`,
    ],
    isKey: ({ type }) => type === "death",
  };
}
