/** What a solver is asked to do. */
export interface Search {
  /** Stop at this many solutions. */
  limit: number
  /** Give up after this many guesses. */
  maxSteps: number
  /** The guesses made so far, which the solver counts here. */
  steps: number
  /** When given, each solution is added to it. */
  solutions?: number[][]
}

/** What a solver returns in place of a count when its steps run out. */
export const GAVE_UP = -1

/** What the 9×9 solver returns when it has gone too long without a solution. */
export const STALLED = -2
