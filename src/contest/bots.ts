import { writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { LRUCache } from "lru-cache";
import { InputError, problemsIn } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { onFile } from "../files/disk.ts";
import { inTemporaryFolder } from "../files/temporary.ts";
import { packEntrant, type PackedEntrant } from "../league/play/batch.ts";
import { MEGABYTE } from "../players/bots/options.ts";
import { scriptContentSchema } from "../players/bots/script/freeze.ts";
import { forAnotherMachine } from "../players/bots/travel.ts";
import type { Entrant } from "../players/entrant.ts";
import { isProgram } from "../players/kinds.ts";
import {
  closePlayers,
  freezePlayers,
  hostPlayers,
  specOf,
  type PlayerSpec,
} from "../players/load.ts";
import type { ContestOptions } from "./options.ts";
import { Refusal } from "./refusal.ts";
import type { ContestStore } from "./store/store.ts";
import type { Version } from "./store/versions.ts";
import type { Terms } from "./terms.ts";

const KEPT_FROZEN_BYTES = 256 * MEGABYTE;

interface Baseline {
  spec: PlayerSpec;
  packed: PackedEntrant;
}

/** Makes stored versions ready to play. */
export class Bots {
  /** By the id of its version. */
  private readonly baselines = new Map<number, Baseline>();
  private readonly uploads = new LRUCache<number, PackedEntrant, Version>({
    maxSize: KEPT_FROZEN_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_id, _stale, { context }) => packEntrant(await this.freeze(context)),
  });

  constructor(
    private readonly store: ContestStore,
    private readonly terms: Terms,
  ) {}

  /** Makes these the baselines, in place of any earlier ones. */
  async enterBaselines({ baselines, queue }: ContestOptions): Promise<void> {
    const { game, bots } = this.terms;
    const specs = (baselines ?? game.botNames).map(specOf);
    const entrants = await freezePlayers(game, specs, bots);
    const misfit = entrants.find((entrant) => !isProgram(entrant));
    if (misfit)
      throw new InputError(`${misfit.source}: a baseline plays without end, so it must be a bot.`);
    if (queue === undefined) await closePlayers(await hostPlayers(game, entrants, bots));
    const ids = this.store.transaction(() => entrants.map((entrant) => this.register(entrant)));
    for (const [i, entrant] of entrants.entries()) {
      const spec = { ...specs[i], name: entrant.name };
      this.baselines.set(ids[i], { spec, packed: packEntrant(forAnotherMachine(entrant)) });
    }
    for (const team of this.store.teams.all())
      if (team.baseline && !this.baselines.has(team.active ?? 0)) this.store.teams.remove(team);
  }

  async packed(version: Version): Promise<PackedEntrant> {
    const baseline = this.baselines.get(version.id);
    return baseline?.packed ?? this.uploads.forceFetch(version.id, { context: version });
  }

  /** Throws a `Refusal` if the fault is the upload's. */
  freeze(version: Version): Promise<Entrant> {
    return inTemporaryFolder("upload", async (folder) => {
      const spec = this.specIn(folder, version);
      const { game, bots } = this.terms;
      const [entrant] = await freezePlayers(game, [spec], bots).catch((error: unknown) => {
        throw new Refusal(
          400,
          problemsIn(error).map((problem) => withoutFolder(problem, folder)),
        );
      });
      return forAnotherMachine(placeless(entrant, folder));
    });
  }

  /** Writes an upload into an empty folder. A baseline stays where it is. */
  specIn(folder: string, { id, file, name }: Version): PlayerSpec {
    const baseline = this.baselines.get(id);
    if (baseline) return baseline.spec;
    const path = join(folder, file);
    onFile(path, "write", () => writeFileSync(path, this.store.versions.contentOf(id) ?? ""));
    return { player: `./${file}`, name, folder };
  }

  private register({ name, hash, source }: Entrant): number {
    const { teams, versions } = this.store;
    const team = teams.find(name) ?? teams.add(name, 1);
    if (!team.baseline) {
      throw new InputError(
        `A team is already called ${quote(name)}. Give the baseline another name, as in house=${source}.`,
      );
    }
    const id = versions.withHash(team.id, hash)?.id ?? versions.add(team.id, "", new Uint8Array());
    versions.judge(id, { problems: [], warnings: [], hash });
    teams.activate(team.id, id);
    return id;
  }
}

/** A compiler names a file from the root or from the working folder. Its author knows neither. */
function withoutFolder(text: string, folder: string): string {
  const places = [relative(".", folder), folder].sort((a, b) => b.length - a.length);
  return places.reduce((rest, place) => rest.replaceAll(place + sep, ""), text);
}

/** A script's stack traces take their files' names from its source map. */
function placeless(entrant: Entrant, folder: string): Entrant {
  const script = scriptContentSchema.safeParse(entrant.content).data;
  if (!script) return entrant;
  return { ...entrant, content: { ...script, map: withoutFolder(script.map, folder) } };
}

/** The name under which an upload is kept: no path, and nothing that reads as a bot's parameters. */
export function safeFileName(written: string): string {
  const last = written.normalize().split(/[\\/]/).at(-1) ?? "";
  const letters = Array.from(last.replace(/[^\p{L}\p{N}._-]+/gu, "_")).slice(-60);
  return letters.join("").replace(/^[.-]+/, "") || "bot";
}
