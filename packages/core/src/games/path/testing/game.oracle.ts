import { neighboursOf, pick, range } from '../../../kit.js'
import type { Oracle } from '../../../testing/logic-games.js'

/** Walks cell by cell, and turns back only when a free cell is cut off or has too few neighbours. */
function solutions({ size, waypoints, walls }) {
  const count = size * size
  const ways = range(count).map((cell) =>
    neighboursOf(cell, size).filter(
      (next) => !walls.some((wall) => wall.includes(cell) && wall.includes(next)),
    ),
  )
  const numbers = range(count).map((cell) => waypoints.indexOf(cell))
  const [found, path, isUsed] = [[], [], Array(count).fill(false)]

  function isHopeless(end) {
    const reached = [end]
    const isReached = new Uint8Array(count)
    for (const cell of reached) {
      let free = 0
      for (const next of ways[cell]) {
        if (next === end || !isUsed[next]) free++
        if (!isUsed[next] && !isReached[next]++) reached.push(next)
      }
      if (cell !== end && free < 2 && cell !== waypoints.at(-1)) return true
    }
    return reached.length - 1 < count - path.length
  }

  function walk(cell, due) {
    if (numbers[cell] >= 0 && numbers[cell] !== due++) return
    path.push(cell)
    isUsed[cell] = true
    if (due === waypoints.length) {
      if (path.length === count) found.push([...path])
    } else if (!isHopeless(cell))
      for (const next of ways[cell]) if (!isUsed[next] && found.length < 2) walk(next, due)
    isUsed[path.pop()] = false
  }

  walk(waypoints[0], 0)
  return found
}

const uses = (solution, [one, other]) => Math.abs(solution.indexOf(one) - solution.indexOf(other)) === 1

export default {
  solutions,
  isSound: ({ on, off }, solution) =>
    on.length + off.length > 0 &&
    on.every((pair) => uses(solution, pair)) &&
    !off.some((pair) => uses(solution, pair)),
  tamper(puzzle, random) {
    const { size, waypoints } = puzzle
    const index = pick(range(waypoints.length), random)
    const free = range(size * size).filter((cell) => !waypoints.includes(cell))
    const isRemoved = waypoints.length > 2 && index > 0 && index < waypoints.length - 1 && random() < 0.7
    return {
      ...puzzle,
      waypoints: isRemoved ? waypoints.toSpliced(index, 1) : waypoints.with(index, pick(free, random)),
    }
  },
  anyMove: ({ puzzle, line }, random) => ({
    type: 'draw',
    from: line.at(-1),
    cells: [pick(neighboursOf(line.at(-1), puzzle.size), random)],
  }),
  hasMistake: ({ line, notes }, solution) =>
    line.some((cell, step) => cell !== solution[step]) ||
    !notes.on.every((pair) => uses(solution, pair)) ||
    notes.off.some((pair) => uses(solution, pair)),
  levels: { edges: ['easy'], 'one-trial': ['medium', 'hard'] },
} satisfies Oracle
