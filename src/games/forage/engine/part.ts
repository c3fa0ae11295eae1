import type { ForageConfig } from "../config.ts";
import type { ScenarioExtension } from "../config/extension.ts";
import type { Component, SettingSpecs } from "../ecs/component.ts";
import type { AnyProcessor } from "./processor.ts";

/** What the default export of a module in a scenario's `plugins` is. */
export interface ForagePlugin {
  /** A replay records it. */
  name: string;
  components?: readonly Component[];
  processors?: readonly AnyProcessor[];
}

export function definePlugin(plugin: ForagePlugin): ForagePlugin {
  return plugin;
}

/** A part of the rules: a plug-in, which if it is built in may also add keys outside its own components. */
export interface Part extends ForagePlugin {
  /** More settings for the components of earlier parts. */
  addedSettings?: Record<string, SettingSpecs>;
  scenario?: ScenarioExtension;
  /** Counts that every census gives, even where they can only be 0. */
  tallies?: readonly string[];
  /** Lines for the briefing, about its keys of the scenario. */
  briefing?(config: ForageConfig): string[];
}
