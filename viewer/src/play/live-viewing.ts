import type { LiveStatus, OrderRequest } from "../../../src/server/protocol.ts";
import { restoreSelection, startWhereAsked } from "../address.ts";
import { readLink } from "../replay/link.ts";
import type { LiveMatch } from "../replay/live.ts";
import { verifyInWorker } from "../replay/verification.ts";
import { Viewing } from "../viewing.ts";
import { Seat, type Standing } from "./seat.ts";
import { Steering } from "./steering.ts";

/** Keeps a viewing up with a live match, and seats the person whose orders it is waiting for. */
export class LiveViewing {
  /** Missing until the match has begun. */
  viewing: Viewing | undefined;
  private readonly closing = new AbortController();
  private parserSeen: LiveMatch["parser"] | undefined;
  private readonly standings = new Map<number, Standing>();
  private lastPlayer: number | undefined;
  private statusSeen: LiveStatus | undefined;

  constructor(private readonly live: LiveMatch) {
    live.changes.listen(() => this.catchUp());
  }

  close(): void {
    this.live.close();
    this.closing.abort();
  }

  private catchUp(): void {
    const { status, lines, parser, trouble, isOver, isLost } = this.live;
    if (!status || lines.length === 0) return;
    if (parser !== this.parserSeen) this.viewing = undefined;
    this.parserSeen = parser;
    const viewing = (this.viewing ??= this.open(status));
    viewing.notify("connection", trouble);
    const goesOn = !isOver && !isLost;
    if (status === this.statusSeen && goesOn) return;
    this.statusSeen = status;
    viewing.playback.awaitsMore = goesOn;
    viewing.isDisconnected = isLost && !isOver;
    this.steer(viewing, goesOn ? status.control : undefined);
    viewing.extend(parser.replay());
    viewing.change({ seat: goesOn ? this.seatFor(status, viewing) : undefined });
    if (!isOver) return;
    const text = lines.map((line) => `${line}\n`);
    void verifyInWorker(text, this.closing.signal).then((verdict) => viewing.judge(verdict));
  }

  /** A match that is still going on opens on its latest turn, and one that is over on its first. */
  private open({ over, questions, control }: LiveStatus): Viewing {
    const viewing = new Viewing(this.live.parser.replay());
    viewing.changes.listen(() => viewing.seat?.carryOn());
    // A click orders what is selected, so a person starts with nothing selected.
    if (viewing.recording.header.players.some(({ kind }) => kind === "human"))
      viewing.selected = undefined;
    restoreSelection(viewing);
    const { playback, recording } = viewing;
    playback.awaitsMore = !over;
    if (over || (questions.length === 0 && readLink(location.hash))) startWhereAsked(playback);
    else {
      playback.showTurn(recording.turns.length - (questions.length > 0 ? 0 : 1));
      playback.setPlaying(true);
      playback.keepsUp = control !== undefined;
    }
    return viewing;
  }

  private steer(viewing: Viewing, state: LiveStatus["control"]): void {
    viewing.steering =
      state && (viewing.steering ?? new Steering(state, (command) => this.live.steer(command)));
    if (!state) return;
    viewing.steering?.update(state);
    viewing.playback.livePace = state.ticksPerSecond ?? 0;
  }

  /** Two people at one screen take it in turns. Between questions the last seat stays in view. */
  private seatFor({ questions }: LiveStatus, viewing: Viewing): Seat | undefined {
    const { seat } = viewing;
    const isSeated = questions.some((question) => seat?.answers(question));
    if (isSeated) return seat;
    if (questions.length > 0) return this.seat(questions[0], viewing);
    if (seat) seat.isSent = true;
    return seat;
  }

  private seat(request: OrderRequest, viewing: Viewing): Seat {
    const { player } = request;
    const standing = this.standings.get(player) ?? { queuedTurns: 0 };
    const needsHandover = player !== (this.lastPlayer ?? player);
    this.standings.set(player, standing);
    this.lastPlayer = player;
    const isShared = this.standings.size > 1 || (this.live.status?.questions.length ?? 0) > 1;
    const seat = new Seat(request, viewing, this.live, { standing, isShared, needsHandover });
    if (needsHandover) viewing.selected = seat.draft.commanded;
    return seat;
  }
}
