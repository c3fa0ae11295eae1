import { LRUCache } from "lru-cache";
import { realpathSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isInputError } from "../core/errors.ts";
import { parseJson } from "../core/json.ts";
import { isInside } from "../files/paths.ts";
import { readReplayText } from "../files/replay-reader.ts";
import { settingsOf } from "../replay/changed-settings.ts";
import { footerSchema, type Header, type MatchResult } from "../replay/format.ts";
import { NewerReplayError, parseReplay } from "../replay/parse.ts";
import type { Listing, ListingBatch } from "./listing.ts";

const MAYBE_A_REPLAY = /\.(jsonl?|gz)$/i;
const MEANT_AS_A_REPLAY = /\.jsonl(\.gz)?$/i;
const LARGEST_SUMMARISED_BYTES = 16 * 1024 * 1024;
const BATCH_MS = 50;
const MOST_LISTINGS_KEPT = 200_000;

interface Found {
  path: string;
  modifiedMs: number;
  bytes: number;
}

/** The replays in a folder and below it. It gives out no other file, and nothing from outside. */
export class ReplayIndex {
  private readonly root: string;
  private readonly known = new LRUCache<string, { file: Found; listing: Listing | undefined }>({
    max: MOST_LISTINGS_KEPT,
  });

  constructor(folder: string) {
    this.root = realpathSync(folder);
  }

  /** Newest first. A file is read again only once it has changed. */
  async *list(): AsyncGenerator<ListingBatch> {
    const files = (await this.search("")).sort((a, b) => a.modifiedMs - b.modifiedMs);
    do {
      const listings: Listing[] = [];
      for (const end = performance.now() + BATCH_MS; performance.now() < end;) {
        const file = files.pop();
        if (!file) break;
        const listing = await this.listingOf(file);
        if (listing) listings.push(listing);
      }
      yield { listings, filesLeft: files.length };
      await new Promise(setImmediate);
    } while (files.length > 0);
  }

  /** A replay's text, or nothing if the folder has no such replay. */
  async read(path: string): Promise<string | undefined> {
    const file = MAYBE_A_REPLAY.test(path) ? this.locate(path) : undefined;
    if (file === undefined) return undefined;
    const text = await readReplayText(file);
    headerOf(text, path);
    return text;
  }

  /** Where a file really is, if that is inside the folder. */
  locate(path: string): string | undefined {
    try {
      const file = realpathSync(join(this.root, path));
      return isInside(this.root, file) && statSync(file).isFile() ? file : undefined;
    } catch {
      return undefined;
    }
  }

  private async search(folder: string, found: Found[] = []): Promise<Found[]> {
    const entries = await readdir(join(this.root, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const path = folder + entry.name;
      if (entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name)) {
        await this.search(`${path}/`, found);
      } else if (entry.isFile() && MAYBE_A_REPLAY.test(path)) {
        const stats = statSync(join(this.root, path), { throwIfNoEntry: false });
        if (stats) found.push({ path, modifiedMs: stats.mtimeMs, bytes: stats.size });
      }
    }
    return found;
  }

  private async listingOf(file: Found): Promise<Listing | undefined> {
    const known = this.known.get(file.path);
    if (known?.file.modifiedMs === file.modifiedMs && known.file.bytes === file.bytes) {
      return known.listing;
    }
    const listing = await this.summarise(file);
    this.known.set(file.path, { file, listing });
    return listing;
  }

  private async summarise({ path, modifiedMs, bytes }: Found): Promise<Listing | undefined> {
    const unread = (status: Listing["status"]): Listing | undefined =>
      MEANT_AS_A_REPLAY.test(path) ? { path, modifiedMs, status, players: [] } : undefined;
    if (bytes > LARGEST_SUMMARISED_BYTES) return unread("large");
    try {
      const text = await readReplayText(join(this.root, path));
      return { path, modifiedMs, ...summaryOf(headerOf(text, path), resultOf(text)) };
    } catch (error) {
      if (isInputError(error))
        return unread(error instanceof NewerReplayError ? "newer" : "broken");
      throw error;
    }
  }
}

function headerOf(text: string, path: string): Header {
  return parseReplay(text.trimStart().split("\n", 1)[0], path).header;
}

function resultOf(text: string): MatchResult | undefined {
  const whole = text.trimEnd();
  return footerSchema.safeParse(parseJson(whole.slice(whole.lastIndexOf("\n") + 1))).data?.result;
}

function summaryOf(header: Header, result?: MatchResult): Omit<Listing, "path" | "modifiedMs"> {
  const players = header.players.map(({ name }) => name);
  const setup = { game: header.game, seed: header.seed, settings: settingsOf(header), players };
  if (!result) return { ...setup, status: "unfinished" };
  const { status, winner, reason, turns } = result;
  const fits = result.players.length === players.length && (winner ?? -1) < players.length;
  if (!fits) return { ...setup, status: "broken" };
  return {
    ...setup,
    ...{ status, winner, reason, turns },
    scores: result.players.map(({ score }) => score),
    ranks: result.players.map(({ rank }) => rank),
    forfeited: result.players.map(({ forfeit }) => forfeit !== null),
  };
}
