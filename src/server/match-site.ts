import { randomBytes, timingSafeEqual } from "node:crypto";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE, type SSEStreamingApi } from "hono/streaming";
import * as z from "zod";
import { InputError } from "../core/errors.ts";
import type { Player } from "../match/player.ts";
import { HumanInput } from "../players/human/input.ts";
import type { Identity } from "../replay/format.ts";
import type { ReplaySink } from "../replay/recorder.ts";
import { Feed } from "./feed.ts";
import { viewerPage } from "./page.ts";
import type { OrderSubmission, LiveStatus } from "./protocol.ts";
import { openSite, type Routes, type Site, type SiteOptions } from "./site.ts";

const MAX_ORDERS_BYTES = 1024 * 1024;

const answerSchema: z.ZodType<OrderSubmission> = z.object({
  player: z.number(),
  turn: z.number(),
  orders: z.unknown(),
});

export interface MatchSiteOptions extends SiteOptions {
  /** Told why, if the match outgrows what a page can hold. The match itself goes on. */
  onCutShort?: (reason: string) => void;
  /** Called when a page starts to follow the match, and again when it has had all there is. */
  onVisit?: () => void;
}

/** The page of one live match. */
export interface MatchSite extends Site {
  /** For `playMatch`. */
  record: ReplaySink;
  /** For `loadPlayers`: seats a person, who gives orders on the page. */
  human: (identity: Identity) => Player;
}

export async function openMatchSite(options: MatchSiteOptions): Promise<MatchSite> {
  const feed = new Feed();
  const input = new HumanInput(() => feed.announce());
  const site = await openSite(matchRoutes(feed, input, options), options);
  let hasPeople = false;
  return {
    url: site.url,
    human(identity) {
      hasPeople = true;
      return input.seat(identity);
    },
    record(line, text) {
      if (feed.over) return;
      feed.add(text, "result" in line);
      if (feed.cutShort === undefined) return;
      if (hasPeople) throw new InputError(`${feed.cutShort} Play a shorter or smaller match.`);
      options.onCutShort?.(feed.cutShort);
    },
    close() {
      feed.end();
      return site.close();
    },
  };
}

function matchRoutes(feed: Feed, input: HumanInput, { onVisit }: MatchSiteOptions): Routes {
  const token = randomBytes(16).toString("hex");
  const limit = bodyLimit({
    maxSize: MAX_ORDERS_BYTES,
    onError: (c) => c.text(`Orders may take at most ${MAX_ORDERS_BYTES} bytes.`, 413),
  });
  return new Hono()
    .get("/", (c) => c.html(viewerPage({ source: "live", token })))
    .get("/live", requireToken(token), (c) =>
      streamSSE(c, async (out) => {
        onVisit?.();
        await follow(feed, input, out, linesSeen(c.req.header("Last-Event-ID")));
        onVisit?.();
      }),
    )
    .post("/orders", requireToken(token), limit, async (c) => {
      const answer = answerSchema.safeParse(await c.req.json().catch(() => null)).data;
      if (!answer) return c.text('Send JSON with "player", "turn" and "orders".', 400);
      if (input.answer(answer.player, answer.turn, answer.orders)) return c.body(null, 204);
      return c.text(`Turn ${answer.turn} is not waiting for this player's orders.`, 409);
    });
}

/** The token also keeps a page that was left open from joining the next match on this port. */
function requireToken(token: string): MiddlewareHandler {
  const expected = Buffer.from(token);
  return async (c, next) => {
    const given = Buffer.from(c.req.query("token") ?? "");
    if (given.length === expected.length && timingSafeEqual(given, expected)) return next();
    return c.text("This page does not belong to this match. Reload it.", 403);
  };
}

function linesSeen(lastEventId = ""): number {
  return /^\d+$/.test(lastEventId) ? Number(lastEventId) : 0;
}

async function follow(
  feed: Feed,
  input: HumanInput,
  out: SSEStreamingApi,
  from: number,
): Promise<void> {
  for (let sent = from; !out.aborted;) {
    // Taken at one instant, so that a page which never quite catches up still hears how things stood.
    const changed = feed.nextChange();
    const { over, cutShort, lines } = feed;
    const status: LiveStatus = { questions: input.questions(), over, cutShort };
    for (const data of lines.slice(sent)) {
      await out.writeSSE({ event: "line", data, id: String(++sent) });
    }
    await out.writeSSE({ event: "status", data: JSON.stringify(status) });
    if (over) return;
    await changed;
  }
}
