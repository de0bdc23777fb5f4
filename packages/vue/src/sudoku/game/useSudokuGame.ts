import type { Sudoku, SudokuInput, SudokuMove, SudokuOptions, SudokuState } from '@puzzle-widgets/core'
import { dailySeed, DIFFICULTIES, integerIn, oneOf, SIZES, VARIANTS } from '@puzzle-widgets/core/internal'
import { computed, shallowRef, watch, type Ref } from 'vue'
import type { GameCallbacks } from '../../game/events.js'
import { seedAt } from '../../game/setup.js'
import { numeric } from '../../game/options.js'
import { useGame } from '../../game/useGame.js'
import { useJob } from '../../workers/useJob.js'
import { loadVariants } from '../board/load-variants.js'
import { carriesRules, variantKit } from '../board/variant-kit.js'
import { useSudokuWorker } from '../worker/useSudokuWorker.js'
import { sudokuKind } from './kind.js'
import { CHECKS, sudokuSource, type SudokuGameProps } from './options.js'
import { createPreferences } from './preferences.js'
import { identify, setupFrom, setupRules, type SudokuSetup, type Terms } from './setup.js'
import { usePosition } from './usePosition.js'
import { useTerms } from './useTerms.js'

export type UseSudokuOptions = SudokuGameProps & GameCallbacks<Sudoku, SudokuMove>
type SudokuChoice = Pick<SudokuOptions, 'difficulty' | 'size' | 'variant' | 'technique'>
export type SudokuGame = ReturnType<typeof useSudokuGame>

const OPTIONAL_MISTAKE_LIMIT = 3

const loadReader = () => import('./read-puzzle.js')

/** A game of Sudoku without its interface: where its puzzles come from, and how entries are judged. */
export function useSudokuGame(options: Readonly<Ref<UseSudokuOptions>>, validateMore?: () => void) {
  const worker = useSudokuWorker()

  const preferences = createPreferences()
  /** The puzzle being loaded, kept so that its clashes can be shown if it has no solution. */
  const offered = shallowRef<Sudoku>()

  const limit = computed(
    () => Number(options.value.maxMistakes ?? (preferences.limited && OPTIONAL_MISTAKE_LIMIT)) || undefined,
  )
  const check = computed(
    () => options.value.check ?? (preferences.markWrong || limit.value ? 'solution' : 'conflicts'),
  )
  const terms = computed((): Terms => ({ strict: check.value !== 'conflicts', maxMistakes: limit.value }))

  const source = () => sudokuSource(options.value)
  /** What is generated unless the player picks something else. */
  const usual = () => sudokuSource({ ...options.value, puzzle: undefined })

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
    const facts = await worker.generate(request, signal)
    if (carriesRules(facts.puzzle)) await loadVariants()
    return { ...setupFrom(facts, terms.value), difficulty, technique, index, daily }
  }

  async function adopt(input: SudokuInput, signal: AbortSignal): Promise<SudokuSetup> {
    const puzzle = await (await loadReader()).openPuzzle(input, options.value.variant)
    signal.throwIfAborted()
    offered.value = puzzle
    return setupFrom(await worker.inspect(puzzle, signal), terms.value)
  }

  const game = useGame<SudokuSetup, SudokuState, SudokuMove>({
    kind: sudokuKind,
    rules: setupRules,
    load: ({ puzzle }) => (carriesRules(puzzle) && !variantKit.value ? loadVariants() : undefined),
    identify,
    isPractice: ({ technique }) => !!technique,
    countMoves: ({ log }) => log.filter(({ type }) => type === 'move').length,
    categoryOf: ({ puzzle: { size, variant } }) => ({ rows: size, cols: size, variant }),
    preferences,
    options: () => options.value,
    source,
    async prepareFirst(signal) {
      const { puzzle } = options.value
      offered.value = undefined
      if (puzzle === undefined) return generate(usual(), signal)
      return { ...(await adopt(puzzle, signal)), given: true }
    },
    prepareDaily: (daily, signal) => generate({ ...usual(), daily }, signal),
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
      (signal) => worker.run('grade', setup.puzzle, signal),
      ({ difficulty }) => game.annotate({ difficulty }),
      () => {},
    )
  })
  const applyTerms = useTerms(game, terms, () => options.value)

  /** Whatever the choice leaves out stays as it is in the present game. */
  function newGame(choice: SudokuChoice = {}): Promise<void> {
    const setup = game.setup.value
    const { size, variant } = setup?.puzzle ?? usual()
    const level = choice.difficulty || choice.technique ? {} : (setup ?? usual())
    const { difficulty = usual().difficulty, technique } = level as SudokuChoice
    const index = (setup?.index ?? 0) + 1
    return game.load((signal) => generate({ size, variant, difficulty, technique, ...choice, index }, signal))
  }

  return {
    game,
    worker,
    preferences,
    check,
    limit,
    applyTerms,
    ...usePosition(game, offered, check),
    newGame,
    playPuzzle: (input: SudokuInput) => game.load((signal) => adopt(input, signal)),
    restart: () => void game.restart(terms.value),
  }
}
