import type { RaceGame as GameName } from '@puzzle-widgets/core/internal'
import type { RaceGameKind } from '../game/registration.js'
import { slidingRace } from '../games/sliding/race/index.js'
import { sudokuRace } from '../games/sudoku/race/index.js'

/** The games that can be raced. The first is on offer by default. */
export const RACE_GAMES: Record<GameName, RaceGameKind> = { sudoku: sudokuRace, sliding: slidingRace }

export const RACE_GAME_NAMES = /* @__PURE__ */ Object.keys(RACE_GAMES) as GameName[]
