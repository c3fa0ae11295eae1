import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Player, Seat, TurnView } from "../match/player.ts";
import type { Header, ReplayLine, TurnLine } from "../replay/format.ts";
import { Feed } from "./feed.ts";
import { lineSeenBy } from "./fog.ts";

/** What one page is told. */
export interface Channel {
  /** It also keeps a page that was left open from joining the next match on this port. */
  token: string;
  feed: Feed;
  /** The seats for which this page gives orders; all if left out. */
  players?: number[];
}

/**
 * Sends a match's lines to its pages. Where the game hides things from the people who play it,
 * each gets only their own view, and the whole match once it is over.
 */
export class Channels {
  /** The page at the site's own address. */
  readonly front = newChannel();
  private readonly own = new Map<number, Channel>();
  private readonly blind: { name: string; player: number }[] = [];
  private readonly withheld = new Feed();
  private latest: Header | TurnLine | undefined;

  /** `onOwnPage` is told of each page that only one person is to open. */
  constructor(private readonly onOwnPage: (name: string, token: string) => void) {}

  /** Why the lines end before the result, if they do. */
  get cutShort(): string | undefined {
    return this.withheld.cutShort ?? this.front.feed.cutShort;
  }

  find(token = ""): Channel | undefined {
    const given = Buffer.from(token);
    return this.all().find((channel) => {
      const expected = Buffer.from(channel.token);
      return given.length === expected.length && timingSafeEqual(given, expected);
    });
  }

  all(): Channel[] {
    return [...new Set([this.front, ...this.own.values()])];
  }

  /** The same person, whose page is kept to what the game lets them know. */
  serve(person: Player): Player {
    const join = (seat: Seat): ReturnType<Player["join"]> => {
      const session = person.join(seat);
      if (!seat.game.hidesInformation) return session;
      this.blind.push({ name: person.name, player: seat.player });
      const act = (view: TurnView): unknown => {
        this.show(seat, view);
        return session.act(view);
      };
      return { ...session, act };
    };
    return { ...person, join };
  }

  record(line: ReplayLine, text: string): void {
    const isLast = "result" in line;
    if (this.blind.length === 0) {
      this.front.feed.add(text, isLast);
      return;
    }
    if ("format" in line) this.handOutPages();
    if ("frame" in line) this.latest = line;
    this.withheld.add(text, isLast);
    if (isLast) for (const { feed } of this.all()) feed.startAgainWith(this.withheld.lines);
  }

  private handOutPages(): void {
    this.front.players = [];
    for (const { name, player } of this.blind) {
      const channel = this.blind.length === 1 ? this.front : newChannel();
      channel.players = [player];
      this.own.set(player, channel);
      if (channel !== this.front) this.onOwnPage(name, channel.token);
    }
  }

  private show(seat: Seat, view: TurnView): void {
    if (!this.latest) return;
    this.own.get(seat.player)?.feed.add(JSON.stringify(lineSeenBy(seat, this.latest, view)), false);
  }
}

function newChannel(): Channel {
  return { token: randomBytes(16).toString("hex"), feed: new Feed() };
}
