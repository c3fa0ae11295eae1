import type { VNode } from "preact";
import type {
  SalvageConfig,
  SalvageEvent,
  SalvageShip,
  SalvageState,
} from "../../../../src/games/salvage/public.ts";
import { distanceBetween, longestBeam } from "../../../../src/games/salvage/public.ts";
import { brief, place } from "../../format.ts";
import { outlineAt, towards } from "../../geometry.ts";
import { DANGER, playerColor, WHITE } from "../../palette.ts";
import { Choice, Menu, Slider, type Option } from "../../play/controls.tsx";
import type { Draft, EditorActions, Offer, OrderEditor } from "../../play/order-editor.ts";
import type { Painter } from "../../stage/painter.ts";
import { nearTo } from "./bodies.ts";
import { HULLS, shipSize } from "./draw.ts";
import {
  carriedOver,
  commandFor,
  locate,
  type FleetPlan,
  type Goal,
  type ShipPlan,
} from "./plan.ts";
import { warnings } from "./warnings.ts";

const LISTED_ASTEROIDS = 20;
/** Enough to cross the usual world. */
const FORECAST_TURNS = 40;

const INTENTS = [
  { value: false, label: "fly to it" },
  { value: true, label: "aim at it" },
];

type FleetDraft = Draft<SalvageState, FleetPlan>;

function fleetOf({ state, player }: Pick<FleetDraft, "state" | "player">): SalvageShip[] {
  return state.ships.filter(({ team }) => team === player);
}

/** The first ship, until another has been chosen. */
function commandedShip(draft: FleetDraft): SalvageShip | undefined {
  const fleet = fleetOf(draft);
  return fleet.find(({ id }) => draft.commanded === `ship ${id}`) ?? fleet.at(0);
}

function commands(draft: FleetDraft, body: string): boolean {
  return fleetOf(draft).some(({ id }) => body === `ship ${id}`);
}

function withGoal(draft: FleetDraft, goal: Goal): FleetPlan | undefined {
  const ship = commandedShip(draft);
  return ship && { ...draft.plan, [ship.id]: { ...draft.plan[ship.id], goal } };
}

export function salvageEditor(
  config: SalvageConfig,
): OrderEditor<SalvageState, FleetPlan, SalvageState, SalvageEvent> {
  return {
    forecastTurns: FORECAST_TURNS,
    warnings,

    begin: (state, player, last = {}) =>
      Object.fromEntries(
        fleetOf({ state, player }).map((ship) => [
          ship.id,
          carriedOver(ship, last[ship.id] ?? {}, state, config),
        ]),
      ),

    orders: (draft) => ({
      ships: fleetOf(draft).map((ship) => ({
        id: ship.id,
        ...commandFor(ship, draft.plan[ship.id] ?? {}, draft.state, config),
      })),
    }),

    commands,
    goTo: withGoal,

    offer,

    goals: (plan) =>
      Object.entries(plan).flatMap(([id, { goal, aims } = {}]) =>
        goal === undefined || aims ? [] : [`ship ${id}`],
      ),

    controls: (draft, actions) => fleetControls(draft, actions, config),

    preview(painter, draft, pictures) {
      for (const ship of fleetOf(draft)) previewShip(painter, ship, draft, pictures, config);
    },
  };
}

function offer(draft: FleetDraft, body: string): Offer<FleetPlan> | undefined {
  const [ship, plan] = [commandedShip(draft), withGoal(draft, body)];
  if (!ship || !plan || commands(draft, body) || !locate(body, draft.state)) return undefined;
  const stations = {
    [`station ${ship.team}`]: "your station",
    [`station ${1 - ship.team}`]: "the enemy's station",
  };
  const name = stations[body] ?? body;
  return {
    plan,
    label: plan[ship.id]?.aims
      ? `Aim ship ${ship.id} at ${name}`
      : `Send ship ${ship.id} to ${name}`,
  };
}

function fleetControls(
  draft: FleetDraft,
  { setPlan, select }: EditorActions<FleetPlan>,
  config: SalvageConfig,
): VNode {
  const ship = commandedShip(draft);
  if (!ship) return <p class="hint">You have no ships left.</p>;
  const ships = fleetOf(draft).map(({ id }) => ({ value: id, label: `ship ${id}`, face: id }));
  const change = (plan: ShipPlan): void => setPlan({ ...draft.plan, [ship.id]: plan });
  return (
    <>
      <Choice
        label="Ship"
        options={ships}
        columns={Math.min(8, ships.length)}
        value={ship.id}
        choose={(id) => select(`ship ${id}`)}
      />
      <ShipControls
        {...{ ship, change, config }}
        state={draft.state}
        plan={draft.plan[ship.id] ?? {}}
      />
    </>
  );
}

interface ShipProps {
  ship: SalvageShip;
  state: SalvageState;
  plan: ShipPlan;
  change: (plan: ShipPlan) => void;
  config: SalvageConfig;
}

function ShipControls(props: ShipProps): VNode {
  const { ship, state, plan, change, config } = props;
  const { goal = "", extras = {} } = plan;
  const add = (more: ShipPlan["extras"]): void =>
    change({ ...plan, extras: { ...extras, ...more } });
  const chosen = typeof goal === "string" ? goal : place(goal);
  const goals = goalsFor(props);
  if (!goals.some(({ value }) => value === chosen)) goals.push({ value: chosen, label: chosen });
  return (
    <>
      <Menu
        label="Goal (or click open space, or right-click a body)"
        options={goals}
        value={chosen}
        choose={(name) => change({ ...plan, goal: name || undefined })}
      />
      <Choice
        label="Until it is reached"
        options={INTENTS}
        value={plan.aims ?? false}
        choose={(aims) => change({ ...plan, aims })}
      />
      <Slider
        label="Laser"
        value={extras.laser ?? 0}
        max={ship.docked ? 0 : Math.floor(longestBeam(ship.fuel, config))}
        set={(laser) => add({ laser })}
      />
      <Slider
        label="Shields, t"
        value={extras.shield ?? 0}
        max={Math.floor(ship.fuel)}
        set={(shield) => add({ shield })}
      />
      {ship.cargo > 0 && (
        <Slider
          label="Jettison, t"
          value={extras.jettison?.mass ?? 0}
          max={Math.ceil(ship.cargo)}
          set={(mass) => add({ jettison: mass > 0 ? { material: "vinyl", mass } : undefined })}
        />
      )}
      {state.turn === 0 && (
        <Slider
          label="Tank, t"
          value={extras.fuelCapacity ?? ship.fuelCapacity}
          max={config.ship.totalCapacity}
          set={(fuelCapacity) => add({ fuelCapacity })}
        />
      )}
    </>
  );
}

function goalsFor({ ship, state, config }: ShipProps): Option<string>[] {
  const nearest = state.asteroids
    .map((asteroid) => ({ ...asteroid, distance: distanceBetween(ship, asteroid, config) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, LISTED_ASTEROIDS);
  const enemies = state.ships.filter(({ team }) => team !== ship.team);
  return [
    { value: "", label: "none: drift" },
    { value: `station ${ship.team}`, label: "your station" },
    ...nearest.map(({ id, mass, material, distance }) => ({
      value: `asteroid ${id}`,
      label: `${brief(mass)} t of ${material}, ${Math.round(distance)} away`,
    })),
    ...enemies.map(({ id }) => ({ value: `ship ${id}`, label: `enemy ship ${id}` })),
    { value: `station ${1 - ship.team}`, label: "the enemy's station" },
  ];
}

function previewShip(
  painter: Painter,
  ship: SalvageShip,
  { state, plan }: FleetDraft,
  pictures: readonly SalvageState[],
  config: SalvageConfig,
): void {
  const { ink } = painter;
  const [size, color] = [shipSize(painter, config), playerColor(ship.team)];
  const path = pictures
    .flatMap(({ ships }) => ships.filter(({ id }) => id === ship.id))
    .map((later) => ({ ...later, ...nearTo(ship, later, config) }));
  const ghost = path.at(-1) ?? ship;
  const target = locate(plan[ship.id]?.goal, state);
  const laser = plan[ship.id]?.extras?.laser ?? 0;
  ink.line(path, { color: WHITE, alpha: 0.8, width: 1.5 });
  ink.polygon(outlineAt(ghost, size, HULLS[ship.team].outline), {
    color: WHITE,
    alpha: 0.8,
    width: 1,
  });
  if (laser > 0)
    ink.line([ghost, towards(ghost, ghost.heading, laser)], { color: DANGER, width: 1.5 });
  if (!target) return;
  ink.dashes(ghost, nearTo(ghost, target, config), { color, alpha: 0.8 });
  ink.circle(target, painter.px(14), { color, width: 1.5 });
}
