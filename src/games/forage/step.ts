import { oncePer } from "../../core/data.ts";
import { InputError } from "../../core/errors.ts";
import { seededRandom } from "../../core/determinism/random.ts";
import { takeOrders, type ForageTurn } from "./world/commands.ts";
import { bind, type Tick } from "./ecs/processor.ts";
import { EventLog } from "./world/event-log.ts";
import type { ForageEvent } from "./events.ts";
import { MAX_TICKS } from "./limits.ts";
import { countAlive, type Forage } from "./world/live.ts";
import type { ForageOrders } from "./orders.ts";
import { PROCESSORS } from "./processors/index.ts";

const processorsOf = oncePer((forage: Forage) => PROCESSORS.map((each) => bind(each, forage)));

export function step(
  forage: Forage,
  orders: readonly ForageOrders[],
  turn: ForageTurn,
): () => ForageEvent[] {
  if (forage.tick + turn.substeps > MAX_TICKS) {
    throw new InputError(`A world cannot go on past tick ${MAX_TICKS}.`);
  }
  const { ledger, seed } = turn;
  const commands = takeOrders(forage, orders, turn);
  const log = new EventLog(forage, turn.wantsEvents);
  const processors = processorsOf(forage);
  for (let substep = 1; substep <= turn.substeps; substep++) {
    const number = ++forage.tick;
    const random = seededRandom(seed, `tick ${number}`);
    const tick: Tick = { number, substep, commands, ledger, log, random };
    log.substep = substep;
    for (const run of processors) run(tick);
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
    const living = members.reduce((sum, population) => sum + countAlive(agents, population), 0);
    tribe.score += living * config.match.survivorPoints;
  });
}
