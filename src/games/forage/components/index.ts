// Listing a component here gives it its blueprint keys, its columns, and its place in snapshots,
// hashes and the briefing.
import type { Settings } from "../ecs/component.ts";
import { harvestable } from "./harvestable.ts";
import { intelligence } from "./intelligence.ts";
import { metabolism } from "./metabolism.ts";
import { motion } from "./motion.ts";
import { rejuvenation } from "./rejuvenation.ts";
import { vitality } from "./vitality.ts";
import { wandering } from "./wandering.ts";

export const AGENT_COMPONENTS = {
  vitality,
  metabolism,
  motion,
  rejuvenation,
  intelligence,
  wandering,
};
export const RESOURCE_COMPONENTS = { harvestable };
export const COMPONENTS = { ...AGENT_COMPONENTS, ...RESOURCE_COMPONENTS };

export type ComponentName = keyof typeof COMPONENTS;
export type SettingsOf<Name extends ComponentName> = Settings<
  (typeof COMPONENTS)[Name]["settings"]
>;

/** With `vitality` it makes agents, and with `harvestable` resources. */
export type ForageBlueprint = { readonly [Name in ComponentName]?: SettingsOf<Name> };

export type BlueprintWith<Needs extends ComponentName> = ForageBlueprint & {
  readonly [Name in Needs]: SettingsOf<Name>;
};
