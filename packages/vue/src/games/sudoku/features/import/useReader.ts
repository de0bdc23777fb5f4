import { PuzzleError, type Sudoku, type SudokuVariant } from '@puzzle-widgets/core'
import { MAX_COLLECTION_TEXT } from '@puzzle-widgets/core/internal/sudoku'
import { computed, ref, shallowRef } from 'vue'
import { useJob } from '../../../../workers/useJob.js'
import { puzzleAt, type Collection } from '../../worker/collection.js'
import { useSudokuWorker } from '../../worker/useSudokuWorker.js'

export type Reader = ReturnType<typeof useReader>

/** A text field lays out more than this too slowly to be given it. */
export const MAX_FIELD_TEXT = 20_000

export const fieldText = (source: string | Blob): string =>
  typeof source === 'string' && source.length <= MAX_FIELD_TEXT ? source : ''

async function textOf(source: string | Blob): Promise<string> {
  if ((typeof source === 'string' ? source.length : source.size) > MAX_COLLECTION_TEXT) {
    throw new PuzzleError('input-too-large', 'The input is larger than 10 MB.', {
      limit: MAX_COLLECTION_TEXT,
    })
  }
  if (typeof source === 'string') return source
  // Unlike `Blob.text`, this follows a byte order mark, which Excel's "Unicode text" has.
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () =>
      reject(new PuzzleError('invalid-puzzle', 'The file could not be read.', { option: 'file' }))
    reader.readAsText(source)
  })
}

/** Reads a text or a file in a worker, and tells `show` of each puzzle that is picked from it. */
export function useReader(show: (puzzle: Sudoku) => void) {
  const worker = useSudokuWorker()
  const job = useJob()
  const collection = shallowRef<Collection>()
  const error = shallowRef<PuzzleError>()
  const index = ref(0)
  const count = computed(() => collection.value?.starts.length ?? 0)
  /** For the rules that the text gives, those that the player chose instead. */
  let chosenRules = new Map<SudokuVariant, SudokuVariant>()
  let last: string | Blob = ''

  function clear(): void {
    job.cancel()
    collection.value = error.value = undefined
  }

  function pick(wanted: number): void {
    if (!collection.value) return
    index.value = Math.min(Math.max(Math.trunc(wanted) || 0, 0), count.value - 1)
    const puzzle = puzzleAt(collection.value, index.value)
    show({ ...puzzle, variant: chosenRules.get(puzzle.variant) ?? puzzle.variant })
  }

  /** Applies to the puzzle on show, and to all others that the text gives the same rules. */
  function chooseRules(variant: SudokuVariant): void {
    if (collection.value) chosenRules.set(puzzleAt(collection.value, index.value).variant, variant)
    pick(index.value)
  }

  /** Returns what brings back the present collection, and the place in it. */
  function bookmark(): () => void {
    const marked = [collection.value, index.value, chosenRules] as const
    return () => {
      clear()
      ;[collection.value, index.value, chosenRules] = marked
    }
  }

  function read(source: string | Blob): Promise<void> {
    last = source
    return job.run(
      async (signal) => worker.run('read', await textOf(source), signal),
      (result) => {
        collection.value = result
        error.value = undefined
        chosenRules = new Map()
        pick(0)
      },
      (thrown) => {
        collection.value = undefined
        error.value = thrown
      },
    )
  }

  return { job, error, index, count, read, retry: () => read(last), pick, chooseRules, bookmark, clear }
}
