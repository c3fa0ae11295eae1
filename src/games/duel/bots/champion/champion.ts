// Both ships choose at once, so any fixed choice has an answer. The champion weighs every pair of
// courses, solves that game for a mix, leans it against the enemy's habits, and draws from it.
import type { Random } from "../../../../core/determinism/random.ts";
import { MOVES, type Move } from "../../orders.ts";
import type { Phaser } from "../../state.ts";
import type { DuelBot, DuelContext } from "../tactics.ts";
import { solve, type Mix, type Team } from "./equilibrium.ts";
import { NO_VOLLEY } from "./gunnery.ts";
import { Habits } from "./habits.ts";
import { LAST } from "./paths.ts";
import { payoffsOf, sideOf, type Situation } from "./payoffs.ts";
import { Battery } from "./torpedoes.ts";

/** What the champion allows itself. Taking a part away measures what that part is worth. */
export interface Repertoire {
  moves: readonly Move[];
  phaser: Phaser;
  launches: boolean;
  detonates: boolean;
}

const EVERYTHING: Repertoire = { moves: MOVES, phaser: "focused", launches: true, detonates: true };

/** Enough to dodge with in the turn of a launch. */
const RESERVE_ENERGY = 10;

export function champion(limits: Partial<Repertoire> = {}): DuelBot {
  const repertoire = { ...EVERYTHING, ...limits };
  const habits = new Habits();
  return (context) => {
    const situation = situationOf(context, repertoire);
    const [own, enemy] = teamsOf(situation, repertoire);
    const strategy = solve(own, enemy, habits.predict(situation, enemy.payoffs));
    const { move, rotate } = draw(context.random, situation.own.courses, strategy.course);
    const weapons = own.weapons.map(
      (options, i) => draw(context.random, options, strategy.weapons[i]).orders,
    );
    const launches = weapons.some(({ weapon }) => weapon === "torpedo");
    return {
      move,
      rotate,
      weapon: launches ? "torpedo" : repertoire.phaser,
      torpedoes: weapons.flatMap(({ torpedoes = [] }) => torpedoes),
    };
  };
}

function situationOf({ state, player, config }: DuelContext, repertoire: Repertoire): Situation {
  const own = sideOf(state, player, repertoire.moves, config);
  const switches = own.ship.phaser !== repertoire.phaser;
  return {
    state,
    config,
    own: switches ? { ...own, gun: () => NO_VOLLEY } : own,
    enemy: sideOf(state, 1 - player, MOVES, config),
    closingPerSample: (2 * config.ship.speed * config.time.turnSeconds) / LAST,
    turnsLeft: Math.max(0, config.time.maxTurns - state.turn - 1),
  };
}

function teamsOf(situation: Situation, repertoire: Repertoire): [Team, Team] {
  const { own, enemy } = situation;
  const payoffs = payoffsOf(situation);
  const [ours, theirs] = [new Battery(situation, own, enemy), new Battery(situation, enemy, own)];
  const mayLaunch = repertoire.launches && own.ship.phaser === repertoire.phaser;
  return [
    {
      payoffs,
      weapons: [
        ...ours.guidance(repertoire.detonates),
        ...(mayLaunch ? ours.launch(RESERVE_ENERGY) : []),
      ],
    },
    {
      payoffs: enemy.courses.map((_, column) => payoffs.map((row) => -row[column])),
      weapons: [...theirs.guidance(true), ...theirs.launch(0)],
    },
  ];
}

function draw<Item>(random: Random, items: readonly Item[], mix: Mix): Item {
  let left = random();
  return items.find((_, i) => (left -= mix[i]) < 0) ?? items[mix.indexOf(Math.max(...mix))];
}
