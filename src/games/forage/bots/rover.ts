import { alwaysHungry, livingAgents, type BuiltInBot } from "./tactics.ts";

/** As a share of an agent's capacity. */
const RESTLESS_ABOVE = 0.6;

/** Saves energy, and sends each well-fed agent off to a random place without a look at the map. */
export const rover: BuiltInBot = (context) => {
  const { state, player, config, random } = context;
  const restless = livingAgents(state, player).filter(({ blueprint, energy }) => {
    const { motion, vitality } = config.blueprints[blueprint];
    return motion && vitality && energy > RESTLESS_ABOVE * vitality.maxEnergy;
  });
  return {
    ...alwaysHungry(context),
    agents: restless.map(({ id }) => ({
      id,
      do: "walk",
      x: random() * config.world.width,
      y: random() * config.world.height,
    })),
  };
};
