import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE, type SSEStreamingApi } from "hono/streaming";
import * as z from "zod";
import { InputError } from "../core/errors.ts";
import type { SimulationControl } from "../match/control.ts";
import type { Player } from "../match/player.ts";
import { HumanInput } from "../players/human/input.ts";
import type { Identity } from "../replay/format.ts";
import type { ReplaySink } from "../replay/recorder.ts";
import { Channels, type Channel } from "./channels.ts";
import { viewerPage } from "./page.ts";
import type { OrderSubmission, LiveStatus } from "./protocol.ts";
import { openSite, type Routes, type Site, type SiteOptions } from "./site.ts";
import { steer } from "./steering.ts";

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
  /** Where a game hides things from several people, each is given a page of their own. */
  onOwnPage?: (name: string, url: string) => void;
  /** Lets the page pause, pace and change the simulation that has this control. */
  control?: SimulationControl;
}

/** The page of one live match. */
export interface MatchSite extends Site {
  /** For `playMatch`. */
  record: ReplaySink;
  /** For `loadPlayers`: seats a person, who gives orders on the page. */
  human: (identity: Identity) => Player;
}

export async function openMatchSite(options: MatchSiteOptions): Promise<MatchSite> {
  const channels = new Channels((name, token) =>
    options.onOwnPage?.(name, `${site.url}?token=${token}`),
  );
  const announce = (): void => channels.all().forEach(({ feed }) => feed.announce());
  const input = new HumanInput(announce);
  const site = await openSite(matchRoutes(channels, input, options), options);
  const unsubscribe = options.control?.subscribe(announce);
  let hasPeople = false;
  return {
    url: site.url,
    human(identity) {
      hasPeople = true;
      return channels.serve(input.seat(identity));
    },
    record(line, text) {
      if (channels.front.feed.over) return;
      channels.record(line, text);
      const { cutShort } = channels;
      if (cutShort === undefined) return;
      if (hasPeople) throw new InputError(`${cutShort} Play a shorter or smaller match.`);
      options.onCutShort?.(cutShort);
    },
    close() {
      unsubscribe?.();
      for (const { feed } of channels.all()) feed.end();
      return site.close();
    },
  };
}

function matchRoutes(
  channels: Channels,
  input: HumanInput,
  { onVisit, control }: MatchSiteOptions,
): Routes {
  const limit = bodyLimit({
    maxSize: MAX_ORDERS_BYTES,
    onError: (c) => c.text(`Orders may take at most ${MAX_ORDERS_BYTES} bytes.`, 413),
  });
  return new Hono()
    .get("/", (c) => {
      const { token } = channels.find(c.req.query("token")) ?? channels.front;
      return c.html(viewerPage({ source: "live", token }));
    })
    .get("/live", requireChannel(channels), (c) =>
      streamSSE(c, async (out) => {
        onVisit?.();
        await follow(
          c.var.channel,
          { input, control },
          out,
          linesSeen(c.req.header("Last-Event-ID")),
        );
        onVisit?.();
      }),
    )
    .post("/control", requireChannel(channels), limit, async (c) => {
      steer(control, await c.req.json().catch(() => null));
      return c.body(null, 204);
    })
    .post("/orders", requireChannel(channels), limit, async (c) => {
      const answer = answerSchema.safeParse(await c.req.json().catch(() => null)).data;
      if (!answer) return c.text('Send JSON with "player", "turn" and "orders".', 400);
      const { player, turn, orders } = answer;
      if (seats(c.var.channel, player) && input.answer(player, turn, orders))
        return c.body(null, 204);
      return c.text(`Turn ${turn} is not waiting for this player's orders.`, 409);
    });
}

function requireChannel(
  channels: Channels,
): MiddlewareHandler<{ Variables: { channel: Channel } }> {
  return async (c, next) => {
    const channel = channels.find(c.req.query("token"));
    if (!channel) return c.text("This page does not belong to this match. Reload it.", 403);
    c.set("channel", channel);
    return next();
  };
}

function seats({ players }: Channel, player: number): boolean {
  return players?.includes(player) ?? true;
}

function linesSeen(lastEventId = ""): number {
  return /^\d+$/.test(lastEventId) ? Number(lastEventId) : 0;
}

async function follow(
  channel: Channel,
  { input, control }: { input: HumanInput; control: SimulationControl | undefined },
  out: SSEStreamingApi,
  from: number,
): Promise<void> {
  const { feed } = channel;
  for (let sent = from; !out.aborted;) {
    // Taken at one instant, so that a page which never quite catches up still hears how things stood.
    const changed = feed.nextChange();
    const { over, cutShort, lines } = feed;
    const questions = input.questions().filter(({ player }) => seats(channel, player));
    const isWithheld = !over && channel.players?.length === 0;
    const status: LiveStatus = {
      questions,
      over,
      cutShort,
      control: control?.state(),
      ...(isWithheld && { isWithheld }),
    };
    for (const data of lines.slice(sent)) {
      if (sent === feed.restartsAt) await out.writeSSE({ event: "restart", data: "" });
      await out.writeSSE({ event: "line", data, id: String(++sent) });
    }
    await out.writeSSE({ event: "status", data: JSON.stringify(status) });
    if (over) return;
    await changed;
  }
}
