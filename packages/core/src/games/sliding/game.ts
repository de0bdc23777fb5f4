import type { GameDefinition, With } from '../../game/definition.js'
import { slidingBasics } from './basics.js'
import type { SlidingPuzzle } from './board.js'
import { playSlidingBot } from './bot.js'
import type { SlidingState } from './rules.js'
import type { SlidingSettings } from './settings.js'
import { solveSliding } from './solve.js'

export const slidingGame: With<
  GameDefinition<SlidingSettings, SlidingPuzzle, SlidingState, number>,
  'dailySettings' | 'movesToWin' | 'playBot'
> = {
  ...slidingBasics,
  movesToWin: (state, effort) => solveSliding(state, { effort }).moves,
  playBot: playSlidingBot,
}
