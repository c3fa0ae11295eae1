import type { Point } from "../../src/core/shapes.ts";
import { printableLine } from "../../src/core/wording.ts";
import type { Replay } from "../../src/replay/format.ts";
import type { Verdict } from "../../src/replay/verify.ts";
import { Changes } from "./changes.ts";
import { splitNames, type SplitName } from "./names.ts";
import type { Seat } from "./play/seat.ts";
import type { Steering } from "./play/steering.ts";
import { EventLog, type Entry } from "./replay/event-log.ts";
import { Moment } from "./replay/moment.ts";
import { Motion } from "./replay/motion.ts";
import { Playback } from "./replay/playback.ts";
import { Recording } from "./replay/recording.ts";
import { bodiesIn, Remains } from "./replay/remains.ts";
import { SCENES } from "./scenes/index.ts";
import { plainScene } from "./scenes/plain.ts";
import type { Body, Scene, SceneContext } from "./scenes/scene.ts";
import { Camera } from "./stage/camera.ts";

const PICK_PIXELS = 18;
const PREFETCH_MS = 3;

/** One match on the page, and all that the person has chosen about looking at it. */
export class Viewing {
  readonly changes = new Changes();
  readonly camera = new Camera();
  readonly recording: Recording;
  readonly motion: Motion | undefined;
  readonly playback: Playback;
  readonly eventLog: EventLog;
  /** The players' names or, in a simulation, the groups'. */
  readonly accounts: string[];
  readonly splitAccounts: ReadonlyMap<string, SplitName>;
  scene: Scene;
  selected: string | undefined;
  showsDrawings = true;
  /** Null when the check could not be run. */
  verdict: Verdict | null | undefined;
  /** Where a person is being asked for orders. */
  seat: Seat | undefined;
  /** Where a running simulation can be paused and changed. */
  steering: Steering | undefined;
  /** The match was live, and its server can no longer be reached. */
  isDisconnected = false;
  /** What the person should know, by topic. */
  notices: Readonly<Record<string, string | undefined>> = {};
  markShown = (): void => undefined;
  /** Settles once the first picture has been drawn. */
  readonly shown = new Promise<void>((resolve) => (this.markShown = resolve));
  private latest: Moment | undefined;
  private remains: Remains | undefined;

  constructor(
    replay: Replay,
    /** Of its file, if it has one. */
    readonly name = "",
  ) {
    const recording = (this.recording = new Recording(replay));
    const { players, frame } = recording.header;
    this.motion = Motion.of(recording);
    const names = players.map((player) => printableLine(player.name));
    this.scene = this.chooseScene(names);
    this.accounts =
      names.length > 0
        ? names
        : frame.ledger.map((_, index) =>
            printableLine(this.scene.groups?.[index] ?? `group ${index}`),
          );
    this.splitAccounts = splitNames(this.accounts);
    this.selected = this.scene.opensOn;
    this.playback = new Playback(recording, this.scene.secondsPerTurn, this.changes.announce);
    this.eventLog = new EventLog(recording, (event) => this.scene.isKey(event));
    this.notify("rules", recording.whyFramesOnly);
  }

  get moment(): Moment {
    const { recording, motion, playback } = this;
    if (this.latest?.time !== playback.time)
      this.latest = new Moment(recording, motion, playback.time);
    return this.latest;
  }

  /** Moves on by the time since the last picture. */
  advance(seconds: number): void {
    if (this.latest?.isRough) {
      this.latest = undefined;
      this.changes.announce();
    }
    this.playback.advance(seconds);
    if (seconds > 0) this.motion?.prefetchUntil(performance.now() + PREFETCH_MS);
  }

  /** Takes in the turns that a live match has played since. */
  extend(replay: Replay): void {
    this.recording.replay = replay;
    this.eventLog.catchUp();
    this.changes.announce();
  }

  change(changes: Partial<Pick<Viewing, "selected" | "seat">>): void {
    Object.assign(this, changes);
    if ("selected" in changes) this.seat?.noteSelection(this.selected);
    this.changes.announce();
  }

  judge(verdict: Verdict | null): void {
    this.verdict = verdict;
    if (verdict?.status === "failed")
      this.notify("verdict", `This replay does not verify: ${verdict.message}.`);
    this.changes.announce();
  }

  toggleDrawings(): void {
    this.showsDrawings = !this.showsDrawings;
    this.changes.announce();
  }

  notify(topic: string, notice: string | undefined): void {
    if (this.notices[topic] === notice) return;
    this.notices = { ...this.notices, [topic]: notice };
    this.changes.announce();
  }

  /** Frames come from a file, and may not be what the scene expects. The panels then go on alone. */
  withScene<Value>(use: (scene: Scene, moment: Moment) => Value): Value | undefined {
    try {
      return use(this.scene, this.moment);
    } catch {
      this.scene = this.giveUpScene();
      return undefined;
    }
  }

  /** One that has left the world is shown where it was last. */
  selectedBody(): Body | undefined {
    const { selected, recording, motion, playback } = this;
    if (!selected) return undefined;
    if (this.remains?.name !== selected) {
      this.remains = new Remains(
        selected,
        this.eventLog,
        (time) => new Moment(recording, motion, time),
      );
    }
    return this.withScene(
      (scene, moment) => scene.body(moment, selected) ?? this.remains?.at(playback.position, scene),
    );
  }

  selectNext(direction: 1 | -1): void {
    const names = this.withScene((scene, moment) => scene.bodies(moment)) ?? [];
    const index = names.indexOf(this.selected ?? "");
    const next = index < 0 && direction < 0 ? -1 : (index + direction) % names.length;
    this.change({ selected: names.at(next) });
  }

  /** Selects a body. On open ground it is an order to go there, unless the past is being studied. */
  click(pixel: Point): void {
    const target = this.targetAt(pixel);
    const { playing, isAtEnd } = this.playback;
    if (typeof target === "string") this.change({ selected: target });
    else if (!(playing || isAtEnd) || !this.seat?.orderTo(target))
      this.change({ selected: undefined });
  }

  /** A click with the other button, which is always meant as an order. Says whether it was taken as one. */
  command(pixel: Point): boolean {
    this.seat?.orderTo(this.targetAt(pixel));
    return this.seat !== undefined;
  }

  showKeyEvent(direction: 1 | -1): void {
    const entry = this.eventLog.keyEntryFrom(this.playback.position, direction);
    if (entry) this.showEntry(entry);
  }

  /** Pauses at an event, and shows its body. */
  showEntry(entry: Entry): void {
    this.playback.showTurn(entry.turn, entry.event.substep);
    const selected = this.withScene((scene) => bodiesIn(entry, scene))?.at(0);
    if (selected !== undefined) this.showBody(selected);
  }

  /** Selects a body, and moves the camera if it is out of view. */
  showBody(selected: string): void {
    const { camera } = this;
    this.change({ selected });
    this.aimCamera();
    const body = this.selectedBody();
    if (!body || camera.shows(body)) return;
    this.pan({
      x: camera.width / 2 - camera.screenX(body.x),
      y: camera.height / 2 - camera.screenY(body.y),
    });
  }

  private moveCamera(move: (camera: Camera) => void): void {
    move(this.camera);
    this.changes.announce();
  }

  resize(width: number, height: number): void {
    this.moveCamera((camera) => Object.assign(camera, { width: width || 1, height: height || 1 }));
  }

  pan(pixels: Point): void {
    this.moveCamera((camera) => camera.pan(pixels));
  }

  zoom(factor: number, pivot?: Point): void {
    this.moveCamera((camera) => camera.zoom(factor, this.scene.world, pivot));
  }

  showAction(): void {
    this.moveCamera((camera) => (camera.mode = "action"));
  }

  toggleFollowing(): void {
    if (!this.selectedBody()) this.selectNext(1);
    this.moveCamera((camera) => (camera.mode = camera.mode === "follow" ? "free" : "follow"));
  }

  aimCamera(): void {
    const { camera, scene } = this;
    camera.down = scene.yRunsDown ? 1 : -1;
    if (camera.mode === "action")
      camera.frame(scene.action?.(this.moment, this.seat?.draft.player) ?? scene.world);
    if (camera.mode === "follow") camera.centre = this.selectedBody() ?? camera.centre;
  }

  private targetAt(pixel: Point): string | Point {
    const place = this.camera.toWorld(pixel);
    const at = this.scene.wrap?.(place) ?? place;
    return this.bodyAt(at) ?? at;
  }

  private bodyAt({ x, y }: Point): string | undefined {
    let nearest = { name: undefined as string | undefined, distance: Infinity };
    this.withScene((scene, moment) => {
      for (const name of scene.bodies(moment)) {
        const body = scene.body(moment, name);
        if (!body) continue;
        const distance = Math.hypot(body.x - x, body.y - y);
        const reach = Math.max(body.radius, PICK_PIXELS / this.camera.pixelsPerUnit);
        if (distance <= reach && distance < nearest.distance) nearest = { name, distance };
      }
    });
    return nearest.name;
  }

  private chooseScene(accounts: readonly string[]): Scene {
    const { header, config } = this.recording;
    const makeScene = header.frame.shapes ? undefined : SCENES.get(header.game);
    const context = {
      config,
      accounts,
      first: header.frame,
      turns: () => this.recording.turns,
    } as unknown as SceneContext<never>;
    try {
      return makeScene?.(context) ?? plainScene(this.recording);
    } catch {
      return this.giveUpScene();
    }
  }

  private giveUpScene(): Scene {
    const { game } = this.recording.header;
    this.notify(
      "scene",
      `These frames are not ${game} as this viewer knows it, so it cannot draw them.`,
    );
    return plainScene(this.recording);
  }
}
