import type { Sudoku, SudokuMove, SudokuOptions, SudokuState } from '@puzzle-widgets/core'
import { integerIn, oneOf } from '@puzzle-widgets/core/internal'
import { sudokuBasics } from '@puzzle-widgets/core/internal/sudoku'
import { computed, hasInjectionContext, inject, watch, type Ref } from 'vue'
import type { GameCallbacks } from '../../../game/events.js'
import { numeric } from '../../../game/options.js'
import type { PuzzleSource } from '../../../game/puzzle-source.js'
import { useGame } from '../../../game/useGame.js'
import { useJob } from '../../../workers/useJob.js'
import { sudokuInfo } from '../info.js'
import { useSudokuWorker } from '../worker/useSudokuWorker.js'
import { IN_SOLVER } from './in-solver.js'
import { CHECKS, type SudokuGameProps } from './options.js'
import { SUDOKU_PREFERENCES } from './preferences.js'
import { identify, setupFrom, setupRules, type SudokuSetup, type Terms } from './setup.js'
import { usePosition } from './usePosition.js'
import { useTerms } from './useTerms.js'

export type UseSudokuOptions = SudokuGameProps & GameCallbacks<Sudoku, SudokuMove>

type SudokuChoice = Pick<SudokuOptions, 'difficulty' | 'size' | 'variant' | 'technique'>

export type SudokuGame = ReturnType<typeof useSudokuGame>

const OPTIONAL_MISTAKE_LIMIT = 3

/** A game of Sudoku without its interface: where its puzzles come from, and how entries are judged. */
export function useSudokuGame(options: Readonly<Ref<UseSudokuOptions>>, validateMore?: () => void) {
  const worker = useSudokuWorker()
  const isInSolver = hasInjectionContext() && inject(IN_SOLVER, false)

  const puzzles: PuzzleSource<SudokuSetup, SudokuChoice> = {
    async generate({ size, variant, technique, seed, daily, ...choice }, signal) {
      const difficulty = technique ? undefined : choice.difficulty
      const symmetry = preferences.symmetric && !technique && !daily
      const inspection = await worker.generate(
        { size, variant, difficulty, technique, symmetry, seed },
        signal,
      )
      return { ...setupFrom(inspection, terms.value), difficulty, technique }
    },
    async adopt(input, _, show, signal) {
      const puzzle = (await import('./read-puzzle.js')).readSudoku(input, options.value)
      signal.throwIfAborted()
      show(puzzle)
      return setupFrom(await worker.inspect(puzzle, signal), terms.value)
    },
  }

  /** A symmetric 4×4 has fewer levels. */
  function offers(settings: Parameters<typeof sudokuBasics.offers>[0]): boolean {
    const shape = { ...settings, symmetry: preferences.symmetric }
    return sudokuBasics.offers(shape)
  }

  const game = useGame<SudokuSetup, SudokuState, SudokuMove, typeof SUDOKU_PREFERENCES, SudokuChoice>(
    {
      info: sudokuInfo,
      definition: {
        ...sudokuBasics,
        offers,
        playBot: (puzzle, strength, signal) => worker.run('playBot', { puzzle, strength }, signal),
      },
      puzzles,
      preferences: SUDOKU_PREFERENCES,
      start: setupRules.start,
      identify,
      isPractice: ({ technique }) => !!technique || isInSolver,
      validate() {
        oneOf('check', options.value.check ?? 'conflicts', CHECKS)
        integerIn('max-mistakes', numeric(options.value.maxMistakes ?? 0), 0)
        validateMore?.()
      },
    },
    options,
  )

  const { preferences } = game
  const limit = computed(
    () => Number(options.value.maxMistakes ?? (preferences.limited && OPTIONAL_MISTAKE_LIMIT)) || undefined,
  )
  const check = computed(
    () => options.value.check ?? (preferences.markWrong || limit.value ? 'solution' : 'conflicts'),
  )
  const terms = computed((): Terms => ({ strict: check.value !== 'conflicts', maxMistakes: limit.value }))

  // Grading needs the whole ladder, so it waits until the board is on show. The level is a nicety: if
  // it cannot be had, the game goes on without.
  const grader = useJob()
  watch(game.id, () => {
    grader.cancel()
    const setup = game.setup.value
    if (!setup?.unique || setup.difficulty) return
    void grader.run(
      (signal) => worker.run('grade', setup.puzzle, signal),
      ({ difficulty }) => game.annotate({ difficulty }),
      () => {},
    )
  })

  return {
    ...game,
    ...usePosition(game, check),
    worker,
    check,
    limit,
    applyTerms: useTerms(game, terms, () => options.value),
    /** Practice goes on until a level is picked. */
    newGame: (choice: SudokuChoice = {}) =>
      game.newGame(choice.difficulty ? choice : { technique: game.setup.value?.technique, ...choice }),
    restart: () => void game.restart(terms.value),
  }
}
