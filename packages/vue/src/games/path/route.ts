// Where a pointer that has come to a cell wants the line.

import { canStep, endOf, type PathState } from '@puzzle-widgets/core/internal/path'
import { columnOf, distanceBetween, neighboursOf, rowOf } from '@puzzle-widgets/core/kit'

/**
 * The cells from the line's end to a free cell, each a step nearer to it. Of several ways it takes the one that
 * stays closest to the straight one, which is where a fast pointer went.
 */
export function routeTo(state: PathState, goal: number): number[] | undefined {
  const { puzzle } = state
  const { size } = puzzle
  const start = endOf(state)
  const offsetOf = (cell: number) => [
    rowOf(cell, size) - rowOf(start, size),
    columnOf(cell, size) - columnOf(start, size),
  ]
  const [down, across] = offsetOf(goal)
  const detour = (cell: number) => Math.abs(offsetOf(cell)[0] * across - offsetOf(cell)[1] * down)
  const tried = new Set<number>()

  function extend(line: readonly number[]): readonly number[] | undefined {
    const end = endOf({ line })
    if (end === goal) return line
    tried.add(end)
    const nearer = neighboursOf(end, size).filter(
      (next) =>
        distanceBetween(next, goal, size) < distanceBetween(end, goal, size) && canStep(puzzle, line, next),
    )
    for (const next of nearer.sort((one, other) => detour(one) - detour(other))) {
      const whole = tried.has(next) ? undefined : extend([...line, next])
      if (whole) return whole
    }
    return undefined
  }

  return extend(state.line)?.slice(state.line.length)
}

/** Whether a cell of the line is reached by going straight back along it. A drag across an older part is not. */
export function isWayBack(state: PathState, cell: number): boolean {
  const steps = state.line.length - 1 - state.line.indexOf(cell)
  return state.line.includes(cell) && steps === distanceBetween(cell, endOf(state), state.puzzle.size)
}
