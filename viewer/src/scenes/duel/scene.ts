import type { DuelConfig, DuelEvent, DuelState } from "../../../../src/games/duel/public.ts";
import { towards } from "../../geometry.ts";
import { abbreviated } from "../../names.ts";
import { playerColor } from "../../palette.ts";
import { areaAround } from "../../stage/camera.ts";
import type { Scene, SceneContext } from "../scene.ts";
import { drawSky } from "../space.ts";
import { bodyCalled, bodyNames, courseOf, duelAt } from "./bodies.ts";
import {
  drawArena,
  drawBlast,
  drawPhaserArc,
  drawShip,
  drawStorm,
  drawTag,
  drawTorpedo,
  drawWreck,
} from "./draw.ts";
import { drawEffects, drawTrails } from "./effects.ts";
import { duelEditor } from "./editor.tsx";

const KEY_EVENTS = new Set(["launch", "shot", "hit", "detonation", "ram", "death"]);
const LONGEST_TAG = 24;

export function duelScene({
  config,
  accounts,
}: SceneContext<DuelConfig>): Scene<DuelState, DuelEvent> {
  const { arena, phaser, ship, time, torpedo } = config;
  const tags = abbreviated(accounts, LONGEST_TAG);
  const elbowRoom = Math.max(
    phaser.wide.range,
    phaser.focused.range,
    ship.speed * time.turnSeconds,
    10,
  );
  return {
    world: areaAround([{ x: 0, y: 0 }], arena.radius),
    secondsPerTurn: 2,
    // A duel's score is its shields, which have a chart already.
    measures: [],
    scoreLabel: "Shields",
    goal: "Bring the enemy's shields to 0. If both ships last, the one with more shields wins.",
    maxTurns: time.maxTurns,
    editor: duelEditor(config),

    draw(painter, moment) {
      const { ships, torpedoes, blasts } = duelAt(moment);
      drawSky(painter, 1.2);
      drawArena(painter, config);
      drawStorm(painter, moment.turns, config);
      drawTrails(painter, moment);
      for (const blast of blasts) drawBlast(painter, blast, config);
      for (const flying of torpedoes) drawTorpedo(painter, flying, config);
      ships.forEach((ship, player) => {
        // The tags stand on the far sides, so that they never cover each other or the fight.
        const side = ship.y - ships[1 - player].y > (player === 0 ? 0 : -1e-6) ? -1 : 1;
        drawTag(painter, ship, player, { name: tags[player], side }, config);
        if (ship.shields <= 0) {
          drawWreck(painter, ship, player);
          return;
        }
        drawPhaserArc(painter, ship, playerColor(player), config);
        drawShip(painter, ship, player, courseOf(moment, player), Math.floor(moment.turns * 40));
      });
      drawEffects(painter, moment);
    },

    bodies: ({ from }) => bodyNames(from),
    body: (moment, name) => bodyCalled(name, moment, config),
    bodiesIn: (event) =>
      "torpedo" in event && event.type !== "launch"
        ? [`torpedo ${event.torpedo}`]
        : [`ship ${event.player}`],
    isKey: ({ type }) => KEY_EVENTS.has(type),
    action(moment, player) {
      const { ships, torpedoes } = duelAt(moment);
      const courses = torpedoes
        .filter(({ owner }) => owner === player)
        .flatMap((own) => [own, towards(own, own.heading, torpedo.speed * time.turnSeconds)]);
      return areaAround([...ships, ...courses], elbowRoom * 0.85);
    },
  };
}
