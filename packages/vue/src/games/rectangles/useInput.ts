import {
  areaOf,
  around,
  boxOfCell,
  cellsOfBox,
  cluesIn,
  faultOf,
  holds,
  type Box,
  type RectanglesMove,
  type RectanglesState,
} from '@puzzle-widgets/core/internal/rectangles'
import { computed, shallowRef, watch } from 'vue'
import { useGridInput, type BrokenRule, type GridInput, type Play } from '../../kit.js'
import { sidesOf } from './drawing.js'
import { useRectanglesText } from './messages/text.js'

export type RectanglesInput = GridInput<RectanglesState> & { draft(): Box | undefined }

const FAULTS = {
  'no-clue': 'noClueBroken',
  clues: 'cluesBroken',
  area: 'areaBroken',
  shape: 'shapeBroken',
} as const

export function useInput(play: Play<RectanglesState, RectanglesMove>): RectanglesInput {
  const t = useRectanglesText(play.language)
  /** The rectangle that is being made. Without `to`, its second corner is the cursor. */
  const corners = shallowRef<{ from: number; to?: number }>()

  function boxBetween(one: number, other: number): Box {
    const size = play.state()?.puzzle.size ?? 1
    return around(boxOfCell(one, size), boxOfCell(other, size))
  }

  const draft = computed(
    () => corners.value && boxBetween(corners.value.from, corners.value.to ?? grid.cursor()),
  )
  const speak = (text: () => string) => play.say(text, 'spoken')

  function callOff(): void {
    corners.value = undefined
    speak(() => t('cancelled'))
  }

  function finish(box: Box, { puzzle }: RectanglesState): void {
    // Coming back to the first corner calls it off, unless that cell is all that its clue needs.
    if (areaOf(box) === 1 && faultOf(puzzle, box)) return callOff()
    corners.value = undefined
    if (play.play({ type: 'draw', box })) speak(() => t('drawn', sidesOf(box)))
  }

  function remove(cell: number): void {
    if (play.play({ type: 'erase', box: boxBetween(cell, cell) })) speak(() => t('removed'))
  }

  function tap(cell: number, state: RectanglesState, isSecond: boolean): void {
    if (corners.value) return finish(boxBetween(corners.value.from, cell), state)
    if (state.boxes.some((box) => holds(box, boxBetween(cell, cell)))) return remove(cell)
    // The first half of a double tap has just removed a rectangle here.
    if (isSecond) return
    grid.moveCursor(cell)
    corners.value = { from: cell }
    speak(() => t('cornerSet'))
  }

  function key({ key }: KeyboardEvent, cell: number): boolean {
    const removes = key === 'Delete' || key === 'Backspace'
    if (corners.value && (removes || key === 'Escape')) {
      callOff()
      return true
    }
    if (removes) remove(cell)
    return removes
  }

  function dragEnd(isCancelled: boolean): void {
    const [box, state] = [draft.value, play.state()]
    if (box && state && !isCancelled) finish(box, state)
    else corners.value = undefined
  }

  const brokenRules = ({ puzzle, boxes }: RectanglesState): BrokenRule[] =>
    boxes.flatMap((box) => {
      const fault = faultOf(puzzle, box)
      const figures = { area: areaOf(box), wanted: cluesIn(puzzle, box)[0]?.area }
      return fault ? { cells: cellsOfBox(box, puzzle.size), text: () => t(FAULTS[fault], figures) } : []
    })

  const grid: GridInput<RectanglesState> = useGridInput(play, {
    tap,
    key,
    rightClick: (cell) => (corners.value ? callOff() : remove(cell)),
    drag({ start, to, isFirst }) {
      // One that has been called off stays so.
      if (isFirst || corners.value) corners.value = { from: start, to }
    },
    dragEnd,
    isExact: true,
    keysHelp: () => t('keysHelp'),
    goal: () => t(corners.value && corners.value.to === undefined ? 'cornerSet' : 'goal'),
    brokenRules,
  })

  watch([play.state, play.isPlayable], () => (corners.value = undefined))
  watch(grid.cursor, () => {
    const box = draft.value
    if (box && areaOf(box) > 1)
      speak(() => t('spanning', { ...sidesOf(box), area: t('area', { count: areaOf(box) }) }))
  })
  return { ...grid, draft: () => draft.value }
}
