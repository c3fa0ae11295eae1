import type { Point } from "../../src/core/shapes.ts";
import type { Replay } from "../../src/replay/format.ts";
import type { Verdict } from "../../src/replay/verify.ts";
import { Changes } from "./changes.ts";
import type { Seat } from "./play/seat.ts";
import { EventLog, countUpTo } from "./replay/event-log.ts";
import { Moment } from "./replay/moment.ts";
import { Motion } from "./replay/motion.ts";
import { Playback } from "./replay/playback.ts";
import { Recording } from "./replay/recording.ts";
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
  scene: Scene;
  selected: string | undefined;
  showsDrawings = true;
  /** Null when the check could not be run. */
  verdict: Verdict | null | undefined;
  /** Where a person is being asked for orders. */
  seat: Seat | undefined;
  /** What the person should know, by topic. */
  notices: Readonly<Record<string, string | undefined>> = {};
  markShown = (): void => undefined;
  /** Settles once the first picture has been drawn. */
  readonly shown = new Promise<void>((resolve) => (this.markShown = resolve));
  private latest: Moment | undefined;

  constructor(
    replay: Replay,
    readonly name: string,
  ) {
    const recording = (this.recording = new Recording(replay));
    const { players, frame } = recording.header;
    this.motion = Motion.of(recording);
    this.accounts =
      players.length > 0
        ? players.map((player) => player.name)
        : frame.ledger.map((_, index) => this.motion?.groups[index] ?? `group ${index}`);
    this.scene = this.chooseScene();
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

  selectedBody(): Body | undefined {
    const { selected } = this;
    return selected ? this.withScene((scene, moment) => scene.body(moment, selected)) : undefined;
  }

  selectNext(direction: 1 | -1): void {
    const names = this.withScene((scene, moment) => scene.bodies(moment)) ?? [];
    const index = names.indexOf(this.selected ?? "");
    const next = index < 0 && direction < 0 ? -1 : (index + direction) % names.length;
    this.change({ selected: names.at(next) });
  }

  /** Gives an order, if a person is playing and the click means one. Otherwise it selects. */
  click(pixel: Point): void {
    const place = this.camera.toWorld(pixel);
    const at = this.scene.wrap?.(place) ?? place;
    const body = this.bodyAt(at);
    if (!this.seat?.click({ at, body, selected: this.selected })) this.change({ selected: body });
  }

  showKeyEvent(direction: 1 | -1): void {
    const { keyEntries } = this.eventLog;
    const { time } = this.playback;
    const index =
      direction > 0 ? countUpTo(keyEntries, time) : countUpTo(keyEntries, time - 0.5) - 1;
    const entry = keyEntries[index];
    if (entry) this.playback.showTurn(entry.turn, entry.event.substep);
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
    if (camera.mode === "action") camera.frame(scene.action?.(this.moment) ?? scene.world);
    if (camera.mode === "follow") camera.centre = this.selectedBody() ?? camera.centre;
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

  private chooseScene(): Scene {
    const { header, config } = this.recording;
    const makeScene = header.frame.shapes ? undefined : SCENES.get(header.game);
    const context = {
      config,
      accounts: this.accounts,
      first: header.frame,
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
