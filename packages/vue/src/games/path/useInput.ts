import { canStep, endOf, type PathMove, type PathState } from '@puzzle-widgets/core/internal/path'
import { columnOf, distanceBetween, neighboursOf, rowOf } from '@puzzle-widgets/core/kit'
import { watch } from 'vue'
import { hasModifier, useGridInput, usePlaces, type DragStep, type GridInput, type Play } from '../../kit.js'
import { brokenRulesIn } from './broken-rules.js'
import { usePathText } from './messages/text.js'
import { isWayBack, routeTo } from './route.js'
import { sideOf } from './sides.js'

export function useInput(play: Play<PathState, PathMove>): GridInput<PathState> {
  const t = usePathText(play.language)
  const places = usePlaces(play.language)
  /** Stands for the present drag, all of which is one step to undo. */
  let stroke = Symbol()

  function draw(from: number, cells: number[], group?: symbol): void {
    const changed = play.play({ type: 'draw', from, cells }, group)
    const state = play.state()
    if (!changed || !state) return
    const { size } = state.puzzle
    play.say(
      () => t('drawn', { cell: places.cell(endOf(state), size), count: size * size - state.line.length }),
      'spoken',
    )
  }

  const refuse = () => play.say(() => t('blocked'))

  function tap(cell: number, state: PathState): void {
    if (state.line.includes(cell)) return draw(cell, [])
    const { size } = state.puzzle
    const isInLine = [rowOf, columnOf].some((lineOf) => lineOf(cell, size) === lineOf(endOf(state), size))
    const route = isInLine && routeTo(state, cell)
    if (route) draw(endOf(state), route)
    else refuse()
  }

  /** The line follows a pointer that was at its end. One that has strayed picks it up again from a neighbour. */
  function follow(from: number, to: number): void {
    const state = play.state()
    if (!state) return
    const end = endOf(state)
    if (from !== end && distanceBetween(end, to, state.puzzle.size) > 1) return
    const route = isWayBack(state, to) ? [] : routeTo(state, to)
    if (route) draw(route.length > 0 ? end : to, route, stroke)
  }

  function drag({ from, to, isFirst }: DragStep, state: PathState): void {
    if (isFirst) {
      stroke = Symbol()
      if (canStep(state.puzzle, state.line, from)) draw(endOf(state), [from], stroke)
      else draw(from, [], stroke)
    }
    follow(from, to)
  }

  function key(event: KeyboardEvent, _: number, state: PathState): boolean {
    const { puzzle, line } = state
    const [end, before] = [endOf(state), line.at(-2)]
    if (event.key === 'Backspace' || event.key === 'Delete') {
      draw(before ?? end, [])
      return true
    }
    if (!event.key.startsWith('Arrow') || event.shiftKey || hasModifier(event)) return false
    const next = neighboursOf(end, puzzle.size).find(
      (cell) => `arrow${sideOf(end, cell)}` === event.key.toLowerCase(),
    )
    grid.moveCursor(end)
    if (next !== undefined && next === before) draw(before, [])
    else if (next !== undefined && canStep(puzzle, line, next)) draw(end, [next])
    else refuse()
    return true
  }

  const grid = useGridInput(play, {
    tap,
    drag,
    isExact: true,
    key,
    keysHelp: () => t('keysHelp'),
    goal: () => t('goal', { last: play.state()?.puzzle.waypoints.length }),
    brokenRules: (state) => brokenRulesIn(state, t),
  })

  // The cursor stays at the end of the line, whatever has moved that.
  watch(play.state, (state) => state && grid.moveCursor(endOf(state)), { immediate: true, flush: 'post' })
  return grid
}
