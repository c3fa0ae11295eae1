// The built-in components, and the types of blueprints and tables that follow from them.
import type { Columns } from "../ecs/column.ts";
import type { Component, Settings, SettingSpecs, TableName } from "../ecs/component.ts";
import type { ADDED_SETTINGS } from "./ecology/added-settings.ts";
import { ageing } from "./ecology/ageing.ts";
import { breeding } from "./ecology/breeding.ts";
import { cooking } from "./ecology/cooking.ts";
import { defence } from "./ecology/defence.ts";
import { fat } from "./ecology/fat.ts";
import { fleeing } from "./ecology/fleeing.ts";
import { heredity } from "./ecology/heredity.ts";
import { hunting } from "./ecology/hunting.ts";
import { inventory } from "./ecology/inventory.ts";
import { sharing } from "./ecology/sharing.ts";
import { shelter } from "./ecology/shelter.ts";
import { stomach } from "./ecology/stomach.ts";
import { harvestable } from "./harvestable.ts";
import { intelligence } from "./intelligence.ts";
import { metabolism } from "./metabolism.ts";
import { motion } from "./motion.ts";
import { rejuvenation } from "./rejuvenation.ts";
import { vitality } from "./vitality.ts";
import { wandering } from "./wandering.ts";

/** Every scenario has these, in `human` and `bush`. Their order is that of a hash. */
export const BASIC_COMPONENTS = [
  vitality,
  metabolism,
  motion,
  rejuvenation,
  intelligence,
  wandering,
  harvestable,
] as const;

export const ECOLOGY_COMPONENTS = [
  stomach,
  fat,
  inventory,
  cooking,
  sharing,
  hunting,
  fleeing,
  defence,
  breeding,
  ageing,
  heredity,
  shelter,
] as const;

export type BasicComponent = (typeof BASIC_COMPONENTS)[number];
export type EcologyComponent = (typeof ECOLOGY_COMPONENTS)[number];
type BuiltIn = BasicComponent | EcologyComponent;

export type ComponentName = BuiltIn["name"];

/** A built-in component by its name, or any component itself. */
export type Need = ComponentName | Component;
export type ComponentOf<Needs> = Needs extends Component
  ? Needs
  : Extract<BuiltIn, { name: Needs }>;

/** Version 1 of the rules lacks these. */
type Added<Name> = Name extends keyof typeof ADDED_SETTINGS
  ? Partial<Settings<(typeof ADDED_SETTINGS)[Name]>>
  : unknown;

type ValuesOf<Components extends Component> = {
  readonly [Each in Components as Each["name"]]: Settings<Each["settings"]> & Added<Each["name"]>;
};

/** With `vitality` it makes agents, with `harvestable` foods, and with `shelter` shelters. */
export type ForageBlueprint = Partial<ValuesOf<BuiltIn>>;
export type SettingsOf<Name extends ComponentName> = NonNullable<ForageBlueprint[Name]>;
export type BlueprintWith<Needs extends Need> = ForageBlueprint & ValuesOf<ComponentOf<Needs>>;

type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The columns that some components give to one table. */
export type ColumnsOf<Components, Table extends TableName> = AllOf<
  Components extends Component<string, SettingSpecs, infer Specs, Table> ? Columns<Specs> : never
>;
