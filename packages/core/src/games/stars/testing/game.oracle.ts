import { isConnected, neighboursOf, pick, range } from '../../../kit.js'
import type { Oracle } from '../../../testing/logic-games.js'

/** Gives each region in turn a star, where the solver goes by rows. */
function solutions({ size, regions }) {
  const found = []
  const canShare = (one, other) => {
    const [down, across] = [Math.floor(one / size) - Math.floor(other / size), (one % size) - (other % size)]
    return down !== 0 && across !== 0 && Math.abs(down * across) > 1
  }
  function place(stars, open) {
    if (stars.length === size) found.push(stars.toSorted((a, b) => a - b))
    for (const cell of open.filter((one) => regions[one] === stars.length))
      if (found.length < 2)
        place(
          [...stars, cell],
          open.filter((other) => canShare(cell, other)),
        )
  }
  place([], range(size * size))
  return found
}

export default {
  solutions,
  isSound: ({ stars, crosses }, solution) =>
    stars.length + crosses.length > 0 &&
    stars.every((cell) => solution.includes(cell)) &&
    !crosses.some((cell) => solution.includes(cell)),
  tamper({ size, regions }, random) {
    for (;;) {
      const cell = pick(range(size * size), random)
      const changed = regions.with(cell, regions[pick(neighboursOf(cell, size), random)])
      const rest = range(size * size).filter((other) => changed[other] === regions[cell])
      if (changed[cell] !== regions[cell] && rest.length > 0 && isConnected(rest, size))
        return { size, regions: changed }
    }
  },
  anyMove: ({ marks }, random) => ({
    cells: [pick(range(marks.length), random)],
    mark: pick(['cross', 'cross', 'star'], random),
  }),
  hasMistake: ({ marks }, solution) =>
    marks.some((mark, cell) => mark !== 'empty' && (mark === 'star') !== solution.includes(cell)),
  levels: {
    single: ['easy'],
    confined: ['easy'],
    'blocks-unit': ['medium'],
    'set-2': ['hard'],
    'set-3+': ['hard'],
  },
} satisfies Oracle
