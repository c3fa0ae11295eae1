import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import uPlot from "uplot";
import { printableLine } from "../../../src/core/wording.ts";
import { amount, brief, compact } from "../format.ts";
import { css, MUTED, playerColor } from "../palette.ts";
import { SCORE, type Measure } from "../scenes/scene.ts";
import { energiesIn } from "../replay/books.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { Panel, PlayerMark, revealStage } from "../ui/parts.tsx";
import type { Viewing } from "../viewing.ts";

const HEIGHT_PIXELS = 108;
/** Each player's line differs in pattern as well as in colour. */
const DASHES = [[], [6, 3], [2, 3], [8, 3, 2, 3]];
const TURN_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((power) => [
  power,
  2 * power,
  5 * power,
]);

const ENERGY: Measure = {
  title: "Energy",
  read: ({ ledger }) => energiesIn(ledger),
};
const SHIELDS: Measure = { title: "Shields", read: ({ shields = [] }) => shields };

export function Charts(): VNode {
  const { frame, players } = useViewing().recording.header;
  const { measures = [SCORE] } = useViewed(({ scene }) => scene);
  // A simulation is watched for its own measures, and a match for its energy.
  const all = players.length === 0 ? [...measures, ENERGY] : [ENERGY, SHIELDS, ...measures];
  const charted = all.filter((measure) => measure.read(frame).length > 0);
  return (
    <>
      {charted.map((measure) => (
        <Panel
          key={measure.title}
          title={measure.title}
          name="chart"
          aside={<Readings measure={measure} />}
        >
          <Chart measure={measure} />
        </Panel>
      ))}
    </>
  );
}

function linesOf({ lines }: Measure, accounts: readonly string[]): NonNullable<Measure["lines"]> {
  return lines ?? accounts.map((name, player) => ({ name, color: playerColor(player) }));
}

function Readings({ measure }: { measure: Measure }): VNode {
  const lines = linesOf(measure, useViewing().accounts);
  const values = measure.read(useViewed(({ moment }) => moment.frame));
  return (
    <span class="readings">
      {lines.map(
        ({ name, color }, line) =>
          Number.isFinite(values[line]) && (
            <span class="player" key={line} title={name}>
              <PlayerMark player={line} color={color} />
              {measure.lines && lines.length > 1 && <bdi class="hint">{printableLine(name)}</bdi>}
              {measure.fitsRange ? amount(values[line]) : brief(values[line])}
            </span>
          ),
      )}
    </span>
  );
}

function Chart({ measure }: { measure: Measure }): VNode {
  const viewing = useViewing();
  const holder = useRef<HTMLDivElement>(null);
  const turns = useViewed(({ recording }) => recording.turns.length);
  const plot = useMemo(() => new uPlot(optionsFor(measure, viewing.accounts)), [viewing]);

  useEffect(
    () => (holder.current ? mount(plot, holder.current, viewing) : undefined),
    [plot, viewing],
  );
  useEffect(() => {
    const readings = viewing.recording.frames().map((frame) => measure.read(frame));
    const lines = linesOf(measure, viewing.accounts).map((_, line) =>
      readings.map((values) => (Number.isFinite(values[line]) ? values[line] : null)),
    );
    plot.setData([readings.map((_, turn) => turn), ...lines]);
  }, [plot, viewing, measure, turns]);

  return (
    <div class="plot" ref={holder} role="img" aria-label={`${measure.title} over the turns`} />
  );
}

/** Puts a chart on the page, with a line at the present. Gives the function that removes it. */
function mount(
  plot: uPlot,
  holder: HTMLElement,
  { playback, recording, changes }: Viewing,
): () => void {
  const present = plot.over.appendChild(document.createElement("div"));
  const movePresent = (): void => {
    const share = playback.time / recording.substeps / Math.max(1, recording.turns.length);
    present.style.transform = `translateX(${100 * share}%)`;
  };
  present.className = "present";
  movePresent();
  plot.over.onclick = ({ offsetX }) => {
    playback.showTurn(Math.round(plot.posToVal(offsetX, "x")));
    revealStage();
  };
  const stopListening = changes.listen(movePresent);
  const sizes = new ResizeObserver(() =>
    plot.setSize({ width: holder.clientWidth, height: HEIGHT_PIXELS }),
  );
  sizes.observe(holder);
  holder.append(plot.root);
  return () => {
    stopListening();
    sizes.disconnect();
    plot.destroy();
  };
}

function optionsFor(measure: Measure, accounts: readonly string[]): uPlot.Options {
  const axis = {
    stroke: css(MUTED),
    font: "10px system-ui, sans-serif",
    gap: 3,
    ticks: { show: false },
    grid: { stroke: "#ffffff10", width: 1 },
    values: (_plot: uPlot, splits: number[]) => splits.map(compact),
  };
  const lines = linesOf(measure, accounts).map(({ color }, line) => ({
    stroke: css(color),
    dash: DASHES[line % DASHES.length].map((pixels) => pixels * devicePixelRatio),
    width: 1.5,
    points: { show: false },
  }));
  return {
    width: 260,
    height: HEIGHT_PIXELS,
    padding: [6, 12, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: (_plot, _first, last) => [0, Math.max(1, last)] },
      y: {
        range: (_plot, low, high) =>
          measure.fitsRange
            ? uPlot.rangeNum(low, high, 0.1, true)
            : [Math.min(0, low), Math.max(1, high * 1.05)],
      },
    },
    axes: [
      { ...axis, size: 18, incrs: TURN_STEPS, space: 40 },
      { ...axis, size: 36, space: 22 },
    ],
    series: [{}, ...lines],
  };
}
