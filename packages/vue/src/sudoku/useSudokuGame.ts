import {
  type Sudoku,
  type SudokuInput,
  type SudokuMove,
  type SudokuOptions,
  type SudokuState,
} from '@puzzle-widgets/core'
import {
  conflictsIn,
  dailySeed,
  DIFFICULTIES,
  integerIn,
  oneOf,
  SIZES,
  VARIANTS,
} from '@puzzle-widgets/core/internal'
import { computed, reactive, shallowRef, watch, type Ref } from 'vue'
import { basicSudokuEngine } from '../engine/sudoku-basic/source.js'
import { sudokuEngine } from '../engine/sudoku/source.js'
import { useEngine } from '../engine/useEngine.js'
import { useJob } from '../engine/useJob.js'
import { numeric, type GameCallbacks } from '../frame/options.js'
import { seedAt } from '../frame/round.js'
import { useGame } from '../frame/useGame.js'
import { CHECKS, type SudokuGameProps } from './options.js'
import { setupFrom, setupRules, type SudokuSetup, type Terms } from './setup.js'

export type UseSudokuOptions = SudokuGameProps & GameCallbacks<Sudoku, SudokuMove>
type SudokuChoice = Pick<SudokuOptions, 'difficulty' | 'size' | 'variant' | 'technique'>
export type SudokuGame = ReturnType<typeof useSudokuGame>

const BASIC_LEVELS = DIFFICULTIES.slice(0, DIFFICULTIES.indexOf('hard'))
const OPTIONAL_MISTAKE_LIMIT = 3

/** A game of Sudoku without its interface: where its puzzles come from, and how entries are judged. */
export function useSudokuGame(options: Readonly<Ref<UseSudokuOptions>>, validateMore?: () => void) {
  const basicEngine = useEngine(basicSudokuEngine)
  const engine = useEngine(sudokuEngine)

  /** The player's settings, each of which gives way to the matching prop. */
  const preferences = reactive({
    docked: false,
    markWrong: false,
    limited: false,
    symmetric: false,
    opponent: '',
  })
  /** The puzzle being loaded, kept so that its clashes can be shown if it has no solution. */
  const offered = shallowRef<Sudoku>()

  const limit = computed(
    () => Number(options.value.maxMistakes ?? (preferences.limited && OPTIONAL_MISTAKE_LIMIT)) || undefined,
  )
  const check = computed(
    () => options.value.check ?? (preferences.markWrong || limit.value ? 'solution' : 'conflicts'),
  )
  const terms = computed((): Terms => ({ strict: check.value !== 'conflicts', maxMistakes: limit.value }))

  async function generate(
    choice: SudokuChoice & Pick<SudokuSetup, 'index' | 'daily'>,
    signal: AbortSignal,
  ): Promise<SudokuSetup> {
    const { technique, size, variant, index = 0, daily } = choice
    const difficulty = technique ? undefined : oneOf('difficulty', choice.difficulty ?? 'easy', DIFFICULTIES)
    const request: SudokuOptions = {
      difficulty,
      technique,
      size: oneOf('size', numeric(size ?? 9), SIZES),
      variant: oneOf('variant', variant ?? 'classic', VARIANTS),
      symmetry: preferences.symmetric && !technique && !daily,
      seed: daily ? dailySeed(daily) : seedAt(options.value.seed, index),
    }
    const isBasic = difficulty && BASIC_LEVELS.includes(difficulty)
    const facts = await (isBasic
      ? basicEngine('generate', request, signal)
      : engine('generate', request, signal))
    return { ...setupFrom(facts, terms.value), difficulty, technique, index, daily }
  }

  async function adopt(input: SudokuInput, signal: AbortSignal): Promise<SudokuSetup> {
    const { readPuzzle } = await import('./read-puzzle.js')
    signal.throwIfAborted()
    offered.value = readPuzzle(input, options.value.variant)
    return setupFrom(await basicEngine('inspect', offered.value, signal), terms.value)
  }

  const game = useGame<SudokuSetup, SudokuState, SudokuMove>({
    name: 'sudoku',
    rules: setupRules,
    countMoves: ({ log }) => log.filter(({ type }) => type === 'move').length,
    categoryOf: ({ puzzle: { size, variant } }) => ({ rows: size, cols: size, variant }),
    preferences,
    options: () => options.value,
    source() {
      const { puzzle, seed, difficulty = 'easy', size = 9, variant = 'classic' } = options.value
      return { puzzle, seed, difficulty, size: numeric(size), variant }
    },
    async prepareFirst(signal) {
      const { puzzle, difficulty, size, variant } = options.value

      offered.value = undefined
      if (puzzle === undefined) return generate({ difficulty, size, variant }, signal)
      return { ...(await adopt(puzzle, signal)), given: true }
    },
    prepareDaily(daily, signal) {
      const { difficulty, size, variant } = options.value
      return generate({ difficulty, size, variant, daily }, signal)
    },
    paceBot: (puzzle, strength, signal) => engine('paceBot', { puzzle, strength }, signal),
    validate() {
      oneOf('check', check.value, CHECKS)
      integerIn('max-mistakes', numeric(options.value.maxMistakes ?? 0), 0)
      validateMore?.()
    },
  })

  // Grading needs the whole ladder, so it waits until the board is on show. The level is a nicety: if
  // it cannot be had, the game goes on without.
  const grader = useJob()
  watch(game.id, () => {
    grader.cancel()
    const setup = game.setup.value
    if (!setup?.unique || setup.difficulty) return
    void grader.run(
      (signal) => engine('grade', setup.puzzle, signal),
      ({ difficulty }) => game.annotate({ difficulty }),
      () => {},
    )
  })
  watch(terms, game.amend)
  // A resumed game takes on today's terms, once the preferences are back too.
  watch(game.loader.busy, (busy) => busy || game.amend(terms.value))

  const puzzle = computed(() => game.setup.value?.puzzle ?? offered.value)
  const values = computed(
    () =>
      (game.status.value === 'revealed' ? game.setup.value?.solution : game.state.value?.values) ??
      puzzle.value?.cells,
  )
  const conflicts = computed(() =>
    puzzle.value && values.value ? conflictsIn({ ...puzzle.value, cells: values.value }) : [],
  )

  /** The entries that are known to be wrong. Without a unique solution, those are the ones that clash. */
  const wrongCells = computed(() => {
    const setup = game.setup.value
    const isWrong = (digit: number, cell: number) =>
      setup?.unique
        ? digit !== setup.solution[cell]
        : conflicts.value.some(({ cells }) => cells.includes(cell))
    return (values.value ?? []).flatMap((digit, cell) =>
      digit && !puzzle.value?.cells[cell] && isWrong(digit, cell) ? [cell] : [],
    )
  })

  /** Whatever the choice leaves out stays as it is in the present game. */
  function newGame(choice: SudokuChoice = {}): Promise<void> {
    const setup = game.setup.value
    const { size, variant } = setup?.puzzle ?? options.value
    const level = choice.difficulty || choice.technique ? {} : (setup ?? options.value)
    const { difficulty, technique } = level as SudokuChoice
    const index = (setup?.index ?? 0) + 1
    return game.load((signal) => generate({ size, variant, difficulty, technique, ...choice, index }, signal))
  }

  return {
    game,
    engine,
    preferences,
    check,
    limit,
    puzzle,
    values,
    conflicts,
    wrongCells,
    newGame,
    playPuzzle: (input: SudokuInput) => game.load((signal) => adopt(input, signal)),
    restart: () => void game.restart(terms.value),
  }
}
