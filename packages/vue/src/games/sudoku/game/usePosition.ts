import { computed, shallowRef, watch, type Ref } from 'vue'
import { conflictsOf, type SudokuBoardPosition } from '../board/view.js'
import type { SudokuLife } from './setup.js'

/** What a game's board shows: its digits, and which of them are marked as wrong. */
export function usePosition(game: SudokuLife, check: Readonly<Ref<string>>) {
  const { setup, state, status, offered } = game
  const puzzle = computed(() => setup.value?.puzzle ?? offered.value)
  const values = computed(
    () => (status.value === 'revealed' ? setup.value?.solution : state.value?.values) ?? puzzle.value?.cells,
  )
  const conflicts = computed(() =>
    puzzle.value && values.value ? conflictsOf(puzzle.value, values.value) : [],
  )

  /** The entries that are known to be wrong. Without a unique solution, those are the ones that clash. */
  const wrongCells = computed(() => {
    const isWrong = (digit: number, cell: number) =>
      setup.value?.unique
        ? digit !== setup.value.solution[cell]
        : conflicts.value.some(({ cells }) => cells.includes(cell))
    return (values.value ?? []).flatMap((digit, cell) =>
      digit && !puzzle.value?.cells[cell] && isWrong(digit, cell) ? [cell] : [],
    )
  })

  /** What "check my entries" found, by cell. A mark lasts until its entry changes. */
  const checked = shallowRef(new Map<number, number | undefined>())
  watch(game.id, () => (checked.value = new Map()))

  return {
    conflicts,
    markWrong: (cells: number[]) =>
      void (checked.value = new Map(cells.map((cell) => [cell, values.value?.[cell]]))),
    position: computed((): SudokuBoardPosition => ({
      id: game.id.value,
      puzzle: puzzle.value,
      values: values.value,
      state: state.value,
      conflicts: check.value === 'off' && setup.value ? [] : conflicts.value,
      wrong: [
        ...(check.value === 'solution' && setup.value?.strict ? wrongCells.value : []),
        ...[...checked.value.keys()].filter((cell) => checked.value.get(cell) === values.value?.[cell]),
      ],
    })),
  }
}
