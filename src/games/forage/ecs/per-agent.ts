/** A number of a blueprint as each agent has it: the blueprint's own, or a trait that it inherited. */
export class PerAgent {
  constructor(
    private readonly shared: number,
    private readonly inherited?: Float64Array,
    private readonly isWhole = false,
  ) {}

  at(row: number): number {
    if (this.inherited === undefined) return this.shared;
    return this.isWhole ? Math.round(this.inherited[row]) : this.inherited[row];
  }
}

/** A blueprint with each of its numbers as a `PerAgent`. */
export type PerAgentSettings<Blueprint> = {
  readonly [Name in keyof Blueprint]: WithPerAgent<Blueprint[Name]>;
};

type WithPerAgent<Values> = {
  readonly [Key in keyof Values]: NonNullable<Values[Key]> extends number ? PerAgent : Values[Key];
};
