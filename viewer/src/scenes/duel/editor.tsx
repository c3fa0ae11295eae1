import type { VNode } from "preact";
import type {
  DuelConfig,
  DuelEvent,
  DuelOrders,
  DuelState,
  Move,
  Rotation,
  TorpedoOrder,
} from "../../../../src/games/duel/public.ts";
import { blastRadius } from "../../../../src/games/duel/public.ts";
import { outlineAt } from "../../geometry.ts";
import { FIRE, playerColor, WHITE } from "../../palette.ts";
import { Choice, Slider, type Option } from "../../play/controls.tsx";
import type { Draft, OrderEditor } from "../../play/order-editor.ts";
import type { Painter } from "../../stage/painter.ts";
import { drawPhaserArc, HULLS, shipSize } from "./draw.ts";
import { warnings } from "./warnings.ts";

const MOVES: Option<Move>[] = (
  [
    ["forward_left", "↖"],
    ["forward", "↑"],
    ["forward_right", "↗"],
    ["left", "←"],
    ["stop", "stop"],
    ["right", "→"],
    ["backward_left", "↙"],
    ["backward", "↓"],
    ["backward_right", "↘"],
  ] as const
).map(([value, face]) => ({ value, face, label: value.replace("_", " ") }));

const ROTATIONS: Option<Rotation>[] = [
  { value: "hard_left", label: "hard left", face: "«" },
  { value: "soft_left", label: "soft left", face: "‹" },
  { value: "none", label: "straight", face: "–" },
  { value: "soft_right", label: "soft right", face: "›" },
  { value: "hard_right", label: "hard right", face: "»" },
];

const WEAPONS = (["hold", "torpedo", "wide", "focused"] as const).map((value) => ({
  value,
  label: value,
}));

export function duelEditor(
  config: DuelConfig,
): OrderEditor<DuelState, DuelOrders, DuelState, DuelEvent> {
  return {
    begin: (_state, _player, last) => ({
      move: last?.move ?? "stop",
      rotate: "none",
      weapon: "hold",
    }),
    orders: ({ plan }) => plan,
    warnings,
    preview: (painter, draft, pictures) => preview(painter, draft, pictures, config),

    controls({ state, player, plan }, { setPlan }) {
      const { torpedoes = [] } = plan;
      const guide = (order: TorpedoOrder): void =>
        setPlan({ ...plan, torpedoes: [...torpedoes.filter(({ id }) => id !== order.id), order] });
      return (
        <>
          <Choice
            label="Move, from where you face"
            options={MOVES}
            columns={3}
            value={plan.move}
            choose={(move) => setPlan({ ...plan, move })}
          />
          <Choice
            label="Rotate (‹ soft, « hard)"
            options={ROTATIONS}
            value={plan.rotate}
            choose={(rotate) => setPlan({ ...plan, rotate })}
          />
          <Choice
            label={`Weapon (the phaser is ${state.ships[player].phaser}, and fires by itself)`}
            options={WEAPONS}
            value={plan.weapon}
            choose={(weapon) => setPlan({ ...plan, weapon })}
          />
          {state.torpedoes
            .filter(({ owner }) => owner === player)
            .map(({ id }) => (
              <TorpedoControls
                key={id}
                order={torpedoes.find((order) => order.id === id) ?? { id, steer: "none" }}
                time={config.time}
                guide={guide}
              />
            ))}
        </>
      );
    },
  };
}

interface TorpedoProps {
  order: TorpedoOrder;
  time: DuelConfig["time"];
  guide: (order: TorpedoOrder) => void;
}

function TorpedoControls({
  order: { id, steer, detonateAfter },
  time,
  guide,
}: TorpedoProps): VNode {
  return (
    <>
      <Choice<Rotation | "detonate">
        label={`Torpedo ${id}`}
        options={[...ROTATIONS, { value: "detonate", label: "detonate", face: "✹" }]}
        value={steer ?? "detonate"}
        choose={(choice) =>
          guide(
            choice === "detonate"
              ? { id, detonateAfter: time.turnSeconds / 2 }
              : { id, steer: choice },
          )
        }
      />
      {detonateAfter !== undefined && (
        <Slider
          label="Fuse, s"
          value={detonateAfter}
          max={time.turnSeconds}
          step={time.substepSeconds}
          set={(seconds) => guide({ id, detonateAfter: seconds })}
        />
      )}
    </>
  );
}

function preview(
  painter: Painter,
  { state, player }: Draft<DuelState, DuelOrders>,
  pictures: readonly DuelState[],
  config: DuelConfig,
): void {
  const { ink, labels } = painter;
  const last = pictures[pictures.length - 1];
  const ghost = last.ships[player];
  ink.line(
    pictures.map(({ ships }) => ships[player]),
    { color: WHITE, alpha: 0.8, width: 1.5 },
  );
  ink.polygon(outlineAt(ghost, shipSize(painter), HULLS[player].outline), {
    color: WHITE,
    width: 1.2,
  });
  drawPhaserArc(painter, { ...ghost, phaserCooldown: 0 }, WHITE, config);

  const flying = pictures.flatMap(({ torpedoes }) => torpedoes);
  for (const [id, owner] of new Map(flying.map((torpedo) => [torpedo.id, torpedo.owner]))) {
    const path = flying.filter((torpedo) => torpedo.id === id);
    const [end, color] = [path[path.length - 1], playerColor(owner)];
    ink.line(path, { color, alpha: 0.7, width: 1.2 });
    ink.circle(end, config.torpedo.hitRadius, { color, alpha: 0.7, width: 1 });
    if (owner === player) labels.put(String(id), painter.below(path[0], painter.px(18)), color);
  }
  for (const blast of last.blasts) {
    if (state.blasts.some(({ x, y }) => Math.hypot(x - blast.x, y - blast.y) < 0.01)) continue;
    ink.circle(blast, blastRadius(config.blast.growSeconds, config.blast), {
      color: FIRE,
      width: 1.5,
    });
  }
}
