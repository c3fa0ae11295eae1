import { oncePer } from "../../core/data.ts";
import { seededRandom } from "../../core/determinism/random.ts";
import { InputError } from "../../core/errors.ts";
import { populationsFor, type ScenarioPlan } from "./engine/plan.ts";
import type { Tick } from "./engine/processor.ts";
import type { ForageEvent } from "./events.ts";
import { MAX_TICKS } from "./config/limits.ts";
import type { ForageOrders } from "./orders.ts";
import { takeOrders, type ForageTurn } from "./world/commands.ts";
import { EventLog } from "./world/event-log.ts";
import { Lifecycle } from "./world/lifecycle.ts";
import { countAlive, type Forage } from "./world/live.ts";
import { Nearby } from "./world/nearby.ts";

const scheduleOf = oncePer((forage: Forage) => ({
  nearby: new Nearby(forage),
  jobs: (forage.plan as ScenarioPlan).processors.map((processor) => {
    return { processor, populations: populationsFor(processor, forage) };
  }),
}));

export function step(
  forage: Forage,
  orders: readonly ForageOrders[],
  turn: ForageTurn,
  mostEvents: number,
): () => ForageEvent[] {
  if (forage.tick + turn.substeps > MAX_TICKS) {
    throw new InputError(`A world cannot go on past tick ${MAX_TICKS}.`);
  }
  const { ledger, seed } = turn;
  const { jobs, nearby } = scheduleOf(forage);
  const commands = takeOrders(forage, orders, turn);
  const log = new EventLog(forage, turn.wantsEvents, mostEvents);
  const life = new Lifecycle(forage, log);
  for (let substep = 1; substep <= turn.substeps; substep++) {
    const number = ++forage.tick;
    const random = seededRandom(seed, `tick ${number}`);
    const tick: Tick = { number, substep, commands, ledger, log, life, nearby, random };
    log.substep = substep;
    for (const { processor, populations } of jobs) {
      processor.run(forage, populations, tick);
      nearby.forget();
    }
    life.settle(ledger);
    if (substep === turn.substeps && forage.turn + 1 === forage.config.match.maxTurns) {
      rewardSurvivors(forage);
    }
    turn.endSubstep(substep);
  }
  return () => log.events();
}

function rewardSurvivors({ agents, agentPopulations, tribes, config }: Forage): void {
  tribes.forEach((tribe, index) => {
    const members = agentPopulations.filter((population) => population.tribe === index);
    tribe.score += countAlive(agents, members) * config.match.survivorPoints;
  });
}
