import { availableDifficulties } from '@puzzle-widgets/core'
import { integerIn, oneOf, type RaceSettings } from '@puzzle-widgets/core/internal'
import { numeric, type GameName } from '../frame/options.js'
import type { RaceProps } from './options.js'

const SUDOKU_SIZES = [4, 6, 9] as const

/** What a new room plays, unless the player chooses otherwise. Throws if the props do not fit the game. */
export function settingsFor(
  game: GameName,
  props: Pick<RaceProps, 'size' | 'difficulty'> = {},
): RaceSettings {
  if (game === 'sliding') return { game, size: integerIn('size', numeric(props.size ?? 4), 3, 10) }
  const size = oneOf('size', numeric(props.size ?? 9), SUDOKU_SIZES)
  const difficulty = oneOf('difficulty', props.difficulty ?? 'easy', availableDifficulties({ size }))
  return { game, size, difficulty }
}
