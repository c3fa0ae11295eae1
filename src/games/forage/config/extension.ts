import type * as z from "zod";
import type { Path } from "../../../core/data.ts";
import type { Problem } from "../../../core/schema/problems.ts";
import type { ForageConfig } from "../config.ts";
import type { Component } from "../ecs/component.ts";

export type Components = ReadonlyMap<string, Component>;

/** A path into a blueprint may name any blueprint that has the key: it is traced to its writer. */
export type Refuse = (path: Path, reason: string) => void;

/** What a part of the rules adds to a scenario, beyond the settings of its components. */
export interface ScenarioExtension {
  keys?: z.ZodRawShape;
  worldKeys?: z.ZodRawShape;
  matchKeys?: z.ZodRawShape;
  populationKeys?: z.ZodRawShape;
  /** Each checks a config that the one before has accepted, and gives it in its full form. */
  resolvers?: readonly Resolver[];
  /** What is allowed but is unlikely to be meant. */
  warnings?(config: ForageConfig): Problem[];
}

export type Resolver = (
  config: ForageConfig,
  refuse: Refuse,
  components: Components,
) => ForageConfig;
