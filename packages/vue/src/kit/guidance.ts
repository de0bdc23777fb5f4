// What hints and guided games say and draw.

import type { HintStage } from '../features/hints/useHintStages.js'
import type { Language } from '../i18n/language.js'

/** The cells that a sentence is about. A game's own drawing may have more fields, which its board draws. */
export interface Spotlight {
  /** Where to look. It gets a solid outline. */
  area?: readonly number[]
  /** Other cells that the reason rests on. They get a dashed outline. */
  beside?: readonly number[]
  /** The cells that are to change. */
  targets?: readonly number[]
  /** Mistakes. */
  wrong?: readonly number[]
}

/** Words and draws the reason of a hint: first where to look, and then why. `done` is spoken after its moves. */
export type ExplainHint<Reason, State, Drawing extends Spotlight = Spotlight> = (
  reason: Reason,
  state: State,
  language: Language,
) => { look: HintStage<Drawing>; why: HintStage<Drawing>; done?(): string }

export interface TourStep<State, Move, Drawing extends Spotlight = Spotlight> extends HintStage<Drawing> {
  /** Any other move is refused, so that a beginner cannot get lost. */
  allows(move: Move, state: State): boolean
  isDone(state: State): boolean
}
