import type { BoardContext } from '../../../../game/board-context.js'
import type { PlayedSudoku } from '../played.js'
import type { CellInput } from '../useCellInput.js'

export interface ExtrasContext extends BoardContext {
  game: PlayedSudoku
  input: CellInput
}
