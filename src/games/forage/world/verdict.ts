// Whether anything that the tribes can still do could change who wins.
import { MAX_ENTITIES } from "../config/limits.ts";
import { countAlive, type Forage } from "./live.ts";

interface Standing {
  score: number;
  cells: number;
  alive: number;
}

export function ending(forage: Forage): string | null {
  const { maxTurns, endsWhenDecided } = forage.config.match;
  if (forage.turn >= maxTurns) return "turn-limit";
  return endsWhenDecided && forage.tribes.length > 1 && isDecided(forage) ? "decided" : null;
}

function isDecided(forage: Forage): boolean {
  const { match, world } = forage.config;
  const ticksLeft = (match.maxTurns - forage.turn) * match.ticksPerTurn;
  const [leader, ...rivals] = standings(forage).sort((a, b) => b.score - a.score);
  const keptCells = rivals.some(({ alive }) => alive > 0) ? 0 : leader.cells;
  const least = leader.score + keptCells * ticksLeft;
  return rivals.every(({ score, cells, alive }) => {
    if (alive === 0 && leader.alive === 0 && score === leader.score) return cells === keptCells;
    const mostCells = alive > 0 ? forage.cells.length : cells;
    const mostAgents =
      alive > 0 && forage.plan.hasBirths ? (world.maxAgents ?? MAX_ENTITIES) : alive;
    return (
      score < leader.score &&
      score + mostCells * ticksLeft + mostAgents * match.survivorPoints < least
    );
  });
}

function standings({ tribes, cells, agents, agentPopulations }: Forage): Standing[] {
  return tribes.map(({ score }, index) => ({
    score,
    cells: cells.filter((owner) => owner === index).length,
    alive: countAlive(
      agents,
      agentPopulations.filter(({ tribe }) => tribe === index),
    ),
  }));
}
