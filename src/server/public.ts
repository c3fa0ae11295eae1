// The servers are loaded on first use, so that importing the library does not load Hono.
import type { MatchSite, MatchSiteOptions } from "./match-site.ts";
import type { Site, SiteOptions } from "./site.ts";
import type { Published, PublishOptions } from "./static-site.ts";

export { replayPage } from "./page.ts";
export type { MatchSite, MatchSiteOptions, Published, PublishOptions, Site, SiteOptions };

/** Writes a league's folder as a static site, without what its bots' authors keep to themselves. */
export async function publish(league: string, options: PublishOptions): Promise<Published> {
  return (await import("./static-site.ts")).writeSite(league, options);
}

/** Serves the viewer on loopback with one replay, a folder of them, or none, for dropping one on. */
export async function serveReplays(path: string | null, options: SiteOptions = {}): Promise<Site> {
  return (await import("./replay-site.ts")).openReplaySite(path, options);
}

/** Serves the viewer on loopback for one match, to be watched live or played by a person. */
export async function serveMatch(options: MatchSiteOptions = {}): Promise<MatchSite> {
  return (await import("./match-site.ts")).openMatchSite(options);
}
