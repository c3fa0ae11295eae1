// Who waits at which resource. Each unit of food goes by lot to one of those who wait for it.
import type { Point } from "../../../core/shapes.ts";
import { ratio } from "../../../core/gauges.ts";
import { distanceBetween } from "../bots/distances.ts";
import type { ForageConfig } from "../config.ts";
import { NONE } from "../ecs/column.ts";
import type { ForageResource } from "../state.ts";
import { PointGrid } from "../world/grid.ts";

/** A resource, with those who wait at it. */
export interface Patch {
  resource: ForageResource;
  reach: number;
  ours: number;
  rivals: number;
}

export class Pasture {
  readonly patches: Patch[];
  private readonly grid = new PointGrid();
  private readonly longestReach: number;

  constructor(resources: readonly ForageResource[], { blueprints }: ForageConfig) {
    const x = new Float64Array(resources.length);
    const y = new Float64Array(resources.length);
    this.patches = resources.map((resource, index) => {
      x[index] = resource.x;
      y[index] = resource.y;
      const reach = blueprints[resource.blueprint].harvestable?.harvestRadius ?? 0;
      return { resource, reach, ours: 0, rivals: 0 };
    });
    this.longestReach = this.patches.reduce((most, { reach }) => Math.max(most, reach), 0);
    this.grid.fill(x, y, [{ first: 0, end: resources.length }]);
  }

  /** The nearest resource, if it can be eaten from there. */
  patchAt(place: Point): Patch | undefined {
    const index = this.grid.nearest(place.x, place.y, this.longestReach);
    if (index === NONE) return undefined;
    const patch = this.patches[index];
    return distanceBetween(place, patch.resource) <= patch.reach ? patch : undefined;
  }

  /** The nearest resource within a radius that passes a test. */
  nearest({ x, y }: Point, radius: number, test: (patch: Patch) => boolean): Patch | undefined {
    const rank = (index: number): number => (test(this.patches[index]) ? index : NONE);
    const index = this.grid.nearestRanked(x, y, radius, rank, NONE);
    return index === NONE ? undefined : this.patches[index];
  }
}

/** What one more agent of ours adds to our lead in food, as a share of all that the patch gives. */
export function worthOfJoining(patch: Patch | undefined): number {
  if (!patch) return 0;
  const { ours, rivals } = patch;
  return ratio(ours + 1 - rivals, ours + 1 + rivals) - ratio(ours - rivals, ours + rivals);
}
