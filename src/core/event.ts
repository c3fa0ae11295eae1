export interface GameEvent {
  type: string;
  /** The sub-step in which it happened, from 1. What happens before the first has 0. */
  substep: number;
  /** Whom it concerns most, if anyone. */
  player?: number;
}
