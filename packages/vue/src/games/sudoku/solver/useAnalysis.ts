import {
  findConflicts,
  formatSudoku,
  type PuzzleError,
  type Sudoku,
  type SudokuInput,
  type SudokuSize,
  type SudokuVariant,
} from '@puzzle-widgets/core'
import { readSudoku } from '@puzzle-widgets/core/internal/sudoku'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Notice } from '../../../game/useGameLife.js'
import { toPuzzleError, useJob } from '../../../workers/useJob.js'
import { blankSudoku, carriesRules } from '../board/view.js'
import { fieldText, useReader } from '../features/import/useReader.js'
import { tasks } from '../worker/tasks.js'
import { useSudokuWorker } from '../worker/useSudokuWorker.js'
import { emptyBoard, hasClues } from './empty-board.js'
import { unfinishedCount } from './unfinished.js'
import { useSteps } from './useSteps.js'

type Analysis = ReturnType<typeof tasks.analyse>

/** A grid being edited, as cells and as text, with what the worker makes of it. */
export function useAnalysis(onError: (error: PuzzleError) => void) {
  const worker = useSudokuWorker()
  const job = useJob()
  const puzzle = shallowRef(blankSudoku({ size: 9, variant: 'classic' }))
  const text = ref('')
  const analysis = shallowRef<Analysis>()
  const notice = shallowRef<Notice>()
  /** The step being explained. Without one, the solution is on show. */
  const stepIndex = ref<number>()

  /** Brings back the grid that was last wiped or replaced. */
  const undo = shallowRef<() => void>()
  /** The size of the board when typing began. The start of its text may pass for a smaller puzzle. */
  const typing = ref<SudokuSize>()

  const conflicts = computed(() => findConflicts(puzzle.value))
  const explanation = useSteps(puzzle, worker, fail)
  const { steps } = explanation

  function fail(error: PuzzleError, retry: () => void): void {
    notice.value = { error, retry: error.code === 'load-failed' ? retry : undefined }
    onError(error)
  }

  function reset(): void {
    job.cancel()
    explanation.begin({})
    analysis.value = notice.value = stepIndex.value = undefined
  }

  function analyse(next: Sudoku): void {
    reset()
    puzzle.value = next
    if (conflicts.value.length > 0 || !hasClues(next)) return
    void job.run(
      (signal) => worker.run('analyse', next, signal),
      (result) => explanation.begin((analysis.value = result)),
      (error) => fail(error, () => analyse(next)),
    )
  }

  // Most formats cannot name their rules, so the chosen ones stay unless the text names others. They are
  // always plain ones, since cages and regions come only with their puzzle.
  let chosenRules = puzzle.value.variant
  const reader = useReader((picked) => {
    analyse(picked.variant === 'classic' ? { ...picked, variant: chosenRules } : picked)
    if (!text.value && reader.count.value === 1) text.value = formatSudoku(puzzle.value)
  })
  watch(reader.error, (error) => error && reset())

  function setPuzzle(next: Sudoku): void {
    reader.clear()
    chosenRules = carriesRules(next) ? 'classic' : next.variant
    typing.value = undefined
    analyse(next)
    text.value = hasClues(next) ? formatSudoku(next) : ''
  }

  function setRules(variant: SudokuVariant): void {
    const { size, cells } = puzzle.value
    if (carriesRules(puzzle.value)) keepForUndo()
    if (reader.count.value < 2 || carriesRules(puzzle.value)) return setPuzzle({ size, variant, cells })
    chosenRules = variant
    reader.chooseRules(variant)
  }

  /** Call before the whole grid is replaced. An empty one is not worth keeping over the one before it. */
  function keepForUndo(): void {
    if (!hasClues(puzzle.value)) return
    const before = { puzzle: puzzle.value, text: text.value, restoreReader: reader.bookmark() }
    undo.value = () => {
      undo.value = undefined
      setPuzzle(before.puzzle)
      text.value = before.text
      before.restoreReader()
    }
  }

  function wipe(size = puzzle.value.size): void {
    keepForUndo()
    setPuzzle(blankSudoku({ size, variant: carriesRules(puzzle.value) ? chosenRules : puzzle.value.variant }))
  }

  function write(cells: number[], digit: number): void {
    undo.value = undefined
    setPuzzle({
      ...puzzle.value,
      cells: puzzle.value.cells.map((old, index) => (cells.includes(index) ? digit : old)),
    })
  }

  /** A text that cannot be read leaves the grid as it was, so a slip of the hand loses nothing. */
  function setText(typed: string, isPasted: boolean): Promise<void> | void {
    if (!typed.trim()) {
      wipe(typing.value)
      text.value = typed
      return
    }
    if (isPasted) keepForUndo()
    else undo.value = undefined
    typing.value = isPasted ? undefined : (typing.value ?? puzzle.value.size)
    text.value = typed
    return reader.read(typed)
  }

  function load(source: string | Blob): Promise<void> {
    keepForUndo()
    typing.value = undefined
    text.value = fieldText(source)
    return reader.read(source)
  }

  /** Starts from the host's props. Text may be in any format, and is read under `rules` unless it names its own. */
  async function open(read: () => { input: SudokuInput; rules?: SudokuVariant }): Promise<void> {
    undo.value = undefined
    try {
      const { input, rules = 'classic' } = read()
      const first = readSudoku(typeof input === 'string' ? emptyBoard({ size: 9, variant: rules }) : input, {
        variant: rules,
      })
      setPuzzle(first)
      if (typeof input !== 'string') return
      await load(input)
      if (reader.error.value) onError(reader.error.value)
    } catch (thrown) {
      reset()
      fail(toPuzzleError(thrown), () => open(read))
    }
  }

  const unfinished = computed(() => {
    const [size, error] = [typing.value, reader.error.value]
    const count = size && error && unfinishedCount(text.value, size, error)
    return size && count ? { count, size, total: size * size } : undefined
  })

  /** The board just before the step being explained. */
  const position = computed(() => explanation.positionAfter(stepIndex.value ?? 0))

  return {
    job,
    puzzle,
    text,
    analysis,
    notice,
    conflicts,
    steps,
    explanation,
    stepIndex,
    position,
    unfinished,
    undo,
    wipe,
    write,
    setRules,
    setText,
    load,
    reader,
    open,
  }
}
