import {
  generateSliding,
  isSolvable,
  PuzzleError,
  slidingRules,
  type parseSliding,
  type Rules,
  type SlidingPuzzle,
  type SlidingState,
} from '@puzzle-widgets/core'
import { checkBoard, checkSide, checkSolvable, dailySeed, isGoal } from '@puzzle-widgets/core/internal'
import { computed, reactive, shallowRef, type Ref } from 'vue'
import type { GameCallbacks } from '../../game/events.js'
import { seedAt, type Setup } from '../../game/setup.js'
import { numeric } from '../../game/options.js'
import { useGame } from '../../game/useGame.js'
import { slidingKind } from './kind.js'
import { slidingSource, type SlidingGameProps, type SlidingSize } from './options.js'

export type UseSlidingPuzzleOptions = SlidingGameProps & GameCallbacks<SlidingPuzzle, number>
export type SlidingGame = ReturnType<typeof useSlidingGame>
/** `parseSliding`, which the widget loads only if it is given text. */
export type Parse = (...text: Parameters<typeof parseSliding>) => SlidingPuzzle | Promise<SlidingPuzzle>

const setupRules: Rules<Setup<SlidingPuzzle>, SlidingState, number> = {
  ...slidingRules,
  start: ({ puzzle }) => slidingRules.start(puzzle),
}

function shapeOf(size: SlidingSize) {
  if (typeof size === 'object')
    return { rows: checkSide('size.rows', size.rows), cols: checkSide('size.cols', size.cols) }
  const side = checkSide('size', numeric(size))
  return { rows: side, cols: side }
}

export function checkPlayable(puzzle: SlidingPuzzle): void {
  checkSolvable(puzzle)
  if (isGoal(puzzle)) throw new PuzzleError('already-solved', 'The tiles are already in order.')
}

/** A sliding game without its interface: where its boards come from. */
export function useSlidingGame(
  options: Readonly<Ref<UseSlidingPuzzleOptions>>,
  parse: Parse,
  validate = () => {},
) {
  const preferences = reactive({
    hideClock: false,
    hover: false,
    layers: false,
    markHome: true,
    numbers: true,
    opponent: '',
    picture: '',
  })
  /** The host's board, kept so that it can be shown, and mended, if it is refused. */
  const offered = shallowRef<SlidingPuzzle>()

  function shuffled(size: SlidingSize | undefined, { index = 0, daily }: Partial<Setup<never>> = {}) {
    const seed = daily ? dailySeed(daily) : seedAt(options.value.seed, index)
    return {
      puzzle: generateSliding({
        ...shapeOf(size ?? slidingSource({ ...options.value, puzzle: undefined }).size),
        seed,
      }),
      index,
      daily,
    }
  }

  function adopt(board: SlidingPuzzle, signal: AbortSignal) {
    signal.throwIfAborted()
    checkBoard(board)
    offered.value = { rows: board.rows, cols: board.cols, tiles: [...board.tiles] }
    checkPlayable(offered.value)
    return { puzzle: offered.value, given: true }
  }

  const game = useGame<Setup<SlidingPuzzle>, SlidingState, number>({
    kind: slidingKind,
    rules: setupRules,
    identify: ({ puzzle: { cols, tiles } }) => `${cols} ${tiles}`,
    countMoves: ({ state }) => state.moves,
    categoryOf: ({ puzzle: { rows, cols } }) => ({ rows, cols }),
    preferences,
    options: () => options.value,
    validate,
    source: () => slidingSource(options.value),
    prepareFirst(signal) {
      const { puzzle, size } = options.value

      offered.value = undefined
      if (puzzle === undefined) return shuffled(size)
      const board =
        typeof puzzle === 'string' ? parse(puzzle, size === undefined ? {} : shapeOf(size)) : puzzle
      return board instanceof Promise ? board.then((read) => adopt(read, signal)) : adopt(board, signal)
    },
    prepareDaily: (daily) => shuffled(options.value.size, { daily }),
  })

  return {
    game,
    preferences,
    board: computed(() => game.state.value ?? offered.value),
    unsolvable: computed(() =>
      !game.state.value && offered.value && !isSolvable(offered.value) ? offered.value : undefined,
    ),
    newGame({ size }: { size?: SlidingSize } = {}): Promise<void> {
      const { puzzle, index = 0 } = game.setup.value ?? {}
      return game.load(() => shuffled(size ?? puzzle ?? options.value.size, { index: index + 1 }))
    },
    playBoard: (puzzle: SlidingPuzzle) =>
      game.load(() => {
        checkPlayable(puzzle)
        return { puzzle }
      }),
  }
}
