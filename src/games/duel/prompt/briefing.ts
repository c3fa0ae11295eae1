import { figure, plural } from "../../../core/wording.ts";
import { stormOf, type DuelConfig } from "../config.ts";
import { eyeRadius } from "../rules/storm.ts";
import { workedExamples, type RehearseDuel } from "./examples.ts";

export function briefing(config: DuelConfig, rehearse: RehearseDuel): string {
  const { time, arena, ship, rotate, phaser, torpedo, blast } = config;
  const cost = config.move.costPerSecond;
  const perTurn = (perSecond: number): string => figure(perSecond * time.turnSeconds);
  const beam = ({ arcDegrees, range, damage, cooldownSeconds }: typeof phaser.wide): string =>
    `arc ${arcDegrees}° (${arcDegrees / 2}° either side), range ${range}, damage ${damage}, cooldown ${cooldownSeconds} s`;
  return `
# Duel

Two ships fight with phasers and torpedoes. Both see everything and give orders at once; then
${time.turnSeconds} s pass in sub-steps of ${time.substepSeconds} s. Orders last for that one turn. The match ends after the turn
in which a ship loses all its shields, or after ${time.maxTurns} turns. The ship with more shields wins, and
equal shields are a draw. Shields never recover.

## Arena

The arena is a disc of radius ${arena.radius} around (0, 0). A ship that crosses the rim is pulled back onto it.
Heading 0 points along +x, and left is anticlockwise. A bearing is measured from a heading, positive
to the left. The ships start ${arena.spawnDistance} apart (±${figure(100 * arena.spawnDistanceSpread)}%), facing up to ${arena.spawnHeadingSpreadDegrees}° off each other, with
${ship.shields} shields, full energy and the wide phaser.

## Energy and motion

A ship holds up to ${ship.energy} energy and regains ${ship.regenPerSecond} a second (${perTurn(ship.regenPerSecond)} a turn). It moves at ${ship.speed} a second
(${perTurn(ship.speed)} a turn), in a direction relative to its heading, and may rotate meanwhile, which curves
its path. It has no momentum. In a sub-step that it cannot pay for, it neither moves nor rotates.

| Order | Energy a second | Effect |
| --- | --- | --- |
| stop, none | 0 | |
| forward | ${cost.forward} | along the heading |
| forward_left, forward_right | ${cost.forwardDiagonal} | 45° off the heading |
| left, right | ${cost.sideways} | 90° off the heading |
| backward_left, backward_right | ${cost.backwardDiagonal} | 135° off the heading |
| backward | ${cost.backward} | against the heading |
| soft_left, soft_right | ${rotate.costPerSecond.soft} | rotates ${rotate.degreesPerSecond.soft}° a second (${perTurn(rotate.degreesPerSecond.soft)}° a turn) |
| hard_left, hard_right | ${rotate.costPerSecond.hard} | rotates ${rotate.degreesPerSecond.hard}° a second (${perTurn(rotate.degreesPerSecond.hard)}° a turn) |

When the ships come closer than ${ship.ramDistance}, each takes ${ship.ramDamage} damage, once until they part.

## Phasers

A phaser fires by itself, at no cost, in any sub-step in which it is ready and the enemy is within
its range and arc. Switching to the other mode silences it for that whole turn.

- wide: ${beam(phaser.wide)}
- focused: ${beam(phaser.focused)}

## Torpedoes

A launch costs ${torpedo.launchCost} energy at once, and a ship may have ${torpedo.maxActive} torpedoes in flight. A torpedo starts at the
ship, on its heading, with ${torpedo.energy} energy, and flies at ${torpedo.speed} a second (${perTurn(torpedo.speed)} a turn). It takes orders
from the next turn on, and flies straight without one. It burns ${torpedo.burnPerSecond.straight} energy a second flying straight,
${torpedo.burnPerSecond.soft} in a soft turn (${torpedo.degreesPerSecond.soft}° a second) and ${torpedo.burnPerSecond.hard} in a hard turn (${torpedo.degreesPerSecond.hard}° a second), and fizzles at 0.
Closer than ${torpedo.hitRadius} to the enemy it hits, for ${torpedo.damagePerEnergy} × its energy. It ignores its owner, the rim, blasts and
other torpedoes.

## Blasts

A torpedo with detonateAfter flies straight until then and becomes a blast, whose damage is what a
hit would have dealt. A blast grows to radius ${blast.radius} in ${blast.growSeconds} s, holds for ${blast.holdSeconds} s and fades in ${blast.fadeSeconds} s. Any ship
inside, its owner too, takes that damage over every ${blast.fullDamageSeconds} s that it stays.
${stormRules(config)}
All damage in a sub-step lands together, so two ships can destroy each other.

## Worked examples

${workedExamples(config, rehearse)
  .map((example) => `- ${example}`)
  .join("\n")}
`;
}

function stormRules(config: DuelConfig): string {
  const { time } = config;
  const storm = stormOf(config);
  if (storm.damagePerSecond === 0) return "";
  const shrinkage = figure(eyeRadius(0, config) - eyeRadius(1, config));
  return `
## The storm

A storm closes in from the rim. Its calm eye is a disc around (0, 0), whose radius shrinks steadily
by ${shrinkage} a turn, to ${eyeRadius(storm.closingTurns, config)} after ${plural(storm.closingTurns, "turn")}. A ship outside the eye loses ${storm.damagePerSecond} shields a second
(${figure(storm.damagePerSecond * time.turnSeconds)} a turn). Torpedoes ignore the storm.
`;
}
