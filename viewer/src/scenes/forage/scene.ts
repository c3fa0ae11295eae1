import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { kindAndId, type Scene, type SceneContext } from "../scene.ts";
import { drawAgents, drawTarget } from "./agents.ts";
import { ALL_ART } from "./art.ts";
import { bodiesIn, bodyCalled, bodyNames } from "./bodies.ts";
import { colorsOf, describeClimate, drawWeather } from "./climate.ts";
import { forageEditor } from "./editor.tsx";
import { drawEffect, LONGEST_EFFECT_TICKS } from "./effects.ts";
import { DETAIL_PIXELS, drawGround, drawMeadow, drawPlants, drawSites } from "./land.ts";
import { measuresOf } from "./measures.ts";
import { Roster, rowOf } from "./roster.ts";

const SECONDS_PER_TICK = 0.11;
const EFFECT_REACH = 20;

export function forageScene(context: SceneContext<ForageConfig>): Scene<ForageScene, ForageEvent> {
  const { config, first } = context;
  const { ticksPerTurn, maxTurns } = config.match;
  const roster = new Roster(context);
  // Where generations come and go, a death is no news, and the first agent is soon gone.
  const hasBirths = roster.species.some((name) => config.blueprints[name].breeding);

  return {
    world: { x: 0, y: 0, ...config.world },
    yRunsDown: true,
    art: [
      ...ALL_ART,
      ...roster.kinds.flatMap(({ animal }) => (animal ? Object.values(animal) : [])),
    ],
    secondsPerTurn: SECONDS_PER_TICK * ticksPerTurn,
    groups: roster.species,
    measures: measuresOf(first, roster),
    goal: "Hold ground. A cell goes to the last tribe that moved through it alone, and each cell that you hold scores in every tick. Agents that run out of energy die, so let them rest and eat.",
    maxTurns,
    opensOn: hasBirths ? undefined : bodyNames(first.scene as ForageScene).at(0),
    editor: forageEditor(config),

    draw(painter, moment, selected) {
      const { from } = moment;
      roster.moveTo(from.tick);
      const colors = colorsOf(from, roster.config);
      drawMeadow(painter, config, colors);
      drawGround(painter, from, config);
      drawPlants(painter, moment, roster, colors);
      drawSites(painter, from, roster);
      drawAgents(painter, moment, roster);
      drawWeather(painter, from, roster.config, moment.time);
      const [kind, id] = kindAndId(selected);
      const row = kind === "agent" ? rowOf(from.agents.id, id) : -1;
      if (row >= 0) drawTarget(painter, moment, row, roster);
      if (painter.camera.pixelsPerUnit < DETAIL_PIXELS) return;
      moment.forRecent(LONGEST_EFFECT_TICKS / ticksPerTurn, (event, turnsOld) => {
        if (painter.sees(event, EFFECT_REACH))
          drawEffect(painter, event, turnsOld * ticksPerTurn, moment, roster);
      });
    },

    caption({ from }) {
      roster.moveTo(from.tick);
      return describeClimate(from, roster.config);
    },
    bodies: ({ from }) => bodyNames(from),
    body: (moment, name) => bodyCalled(name, moment, roster),
    bodiesIn,
    groupIn: ({ agent }) => roster.speciesOf(agent),
    isKey: ({ type }) => (hasBirths ? type === "kill" : type === "death"),
  };
}
