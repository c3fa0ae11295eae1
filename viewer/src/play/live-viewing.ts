import type { LiveStatus } from "../../../src/server/protocol.ts";
import { startWhereAsked } from "../address.ts";
import { readLink } from "../replay/link.ts";
import type { LiveMatch } from "../replay/live.ts";
import { verifyInWorker } from "../replay/verification.ts";
import { Viewing } from "../viewing.ts";
import { Seat } from "./seat.ts";

/** Keeps a viewing up with a live match, and seats the person whose orders it is waiting for. */
export class LiveViewing {
  /** Missing until the match has begun. */
  viewing: Viewing | undefined;
  private readonly closing = new AbortController();
  private parserSeen: LiveMatch["parser"] | undefined;
  private statusSeen: LiveStatus | undefined;

  constructor(private readonly live: LiveMatch) {
    live.changes.listen(() => this.catchUp());
  }

  close(): void {
    this.live.close();
    this.closing.abort();
  }

  private catchUp(): void {
    const { status, lines, parser, trouble, isOver } = this.live;
    if (!status || lines.length === 0) return;
    if (parser !== this.parserSeen) this.viewing = undefined;
    this.parserSeen = parser;
    const viewing = (this.viewing ??= this.open(status));
    viewing.notify("connection", trouble);
    if (status === this.statusSeen && !isOver) return;
    this.statusSeen = status;
    viewing.playback.awaitsMore = !isOver;
    viewing.extend(parser.replay());
    viewing.change({ seat: isOver ? undefined : this.seatFor(status, viewing) });
    if (!isOver) return;
    const text = lines.map((line) => `${line}\n`);
    void verifyInWorker(text, this.closing.signal).then((verdict) => viewing.judge(verdict));
  }

  /** A match that is still going on opens on its latest turn, and one that is over on its first. */
  private open({ over, questions }: LiveStatus): Viewing {
    const viewing = new Viewing(this.live.parser.replay(), "live");
    const { playback, recording } = viewing;
    playback.awaitsMore = !over;
    if (over || (questions.length === 0 && readLink(location.hash))) startWhereAsked(playback);
    else {
      playback.showTurn(recording.turns.length - (questions.length > 0 ? 0 : 1));
      playback.setPlaying(true);
    }
    return viewing;
  }

  /** Two people at one screen take it in turns. Between questions the last seat stays in view. */
  private seatFor({ questions }: LiveStatus, viewing: Viewing): Seat | undefined {
    const { seat } = viewing;
    const isSeated = questions.some((question) => seat?.answers(question));
    if (isSeated) return seat;
    if (questions.length > 0) {
      // A click orders whatever is selected, so a person starts with nothing in hand.
      if (!seat) viewing.change({ selected: undefined });
      return new Seat(questions[0], viewing, this.live);
    }
    if (seat) seat.isSent = true;
    return seat;
  }
}
