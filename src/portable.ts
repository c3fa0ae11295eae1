// The half of the library that also runs in a browser and inside a bot.
export { duel } from "./games/duel/game.ts";
export { forage } from "./games/forage/game.ts";
export { defineComponent, definePlugin, defineProcessor } from "./games/forage/public.ts";
export { salvage } from "./games/salvage/game.ts";

export type { Bot, BotContext, ComputeBudget, Forecast, Params } from "./core/bot.ts";
export type {
  Census,
  Change,
  GameEvent,
  GameRules,
  Individual,
  Plugin,
  Review,
  Setup,
  Slider,
  Turn,
} from "./core/contract.ts";
export type { Encoding } from "./core/encoding.ts";
export { InputError, ServiceError, SpendingLimitError } from "./core/errors.ts";
export type { Game, Overrides, WorldOptions } from "./core/game.ts";
export type { Statement } from "./core/ledger.ts";
export { atan2, cos, sin } from "./core/determinism/math.ts";
export type { Rejection } from "./core/orders.ts";
export { defineGame } from "./core/own-game/define.ts";
export type { Random } from "./core/determinism/random.ts";
export type { Draw, Point, Shape } from "./core/shapes.ts";
export type { Frame, StepOptions, StepResult, World } from "./core/world.ts";

export { policyBot } from "./policy/bot.ts";
export type { Network, Policy } from "./policy/format.ts";

export { SimulationControl, type ControlState } from "./match/control.ts";
export { debugBot, type DebuggedTurn, type DebugOptions } from "./match/debug.ts";
export type { TurnOutcome } from "./match/match.ts";
export { playMatch, type MatchOptions } from "./match/play-match.ts";
export { Forfeit, type Player, type Seat, type Session, type TurnView } from "./match/player.ts";
export { playingOn } from "./match/recorded.ts";
export { simulate, type Simulation, type SimulationOptions } from "./match/simulate.ts";

export type { MatchResult, PlayerResult, Replay, ReplayLine } from "./replay/format.ts";
export { parseReplay } from "./replay/parse.ts";
export type { ReplaySink } from "./replay/recorder.ts";
export { verifyReplay, type Verdict } from "./replay/verify.ts";
