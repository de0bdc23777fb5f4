import { pick, range } from '../../../kit.js'
import type { Oracle } from '../../../testing/logic-games.js'

const cellsOf = ([top, left, height, width], size) =>
  range(height * width).map((at) => (top + Math.floor(at / width)) * size + left + (at % width))

/** Tries every rectangle whose corner is the first free cell, where the solver starts from the clues. */
function solutions({ size, clues }) {
  const startingAt = range(size * size).map((first) => {
    const [top, left] = [Math.floor(first / size), first % size]
    const boxes = range(size - top, 1).flatMap((height) =>
      range(size - left, 1).map((width) => [top, left, height, width]),
    )
    return boxes.flatMap((box) => {
      const cells = cellsOf(box, size)
      const [clue, another] = clues.filter(({ cell }) => cells.includes(cell))
      const shape = ['wide', 'square', 'tall'][Math.sign(box[2] - box[3]) + 1]
      const suits =
        clue && !another && (clue.area ?? cells.length) === cells.length && (clue.shape ?? shape) === shape
      return suits ? [{ box, cells, clue: clues.indexOf(clue) }] : []
    })
  })
  const [found, chosen, isCovered] = [[], [], Array(size * size).fill(false)]

  function fill() {
    const first = isCovered.indexOf(false)
    if (first < 0) return found.push([...chosen])
    for (const { box, cells, clue } of startingAt[first]) {
      if (found.length === 2 || cells.some((cell) => isCovered[cell])) continue
      chosen[clue] = box
      for (const cell of cells) isCovered[cell] = true
      fill()
      for (const cell of cells) isCovered[cell] = false
    }
  }

  fill()
  return found
}

const isWithin = (inner, outer) => cellsOf(inner, 10).every((cell) => cellsOf(outer, 10).includes(cell))

export default {
  solutions,
  isSound: ({ technique, clue, box }, solution) =>
    ({ 'one-fit': String(box) === String(solution[clue]), strands: String(box) !== String(solution[clue]) })[
      technique
    ] ?? isWithin(box, solution[clue]),
  tamper({ size, clues }, random) {
    const index = pick(range(clues.length), random)
    const area = pick([null, null, null, 4, 6], random)
    return { size, clues: clues.with(index, { cell: clues[index].cell, area }) }
  },
  anyMove({ puzzle: { size } }, random) {
    const [height, width] = [pick([1, 2, 3], random), pick([1, 2, 3], random)]
    const box = [pick(range(size - height + 1), random), pick(range(size - width + 1), random), height, width]
    return { type: pick(['draw', 'draw', 'erase'], random), box }
  },
  hasMistake: ({ boxes, notes }, solution) =>
    boxes.some((box) => !solution.map(String).includes(String(box))) ||
    notes.some(({ clue, box, is }) =>
      is === 'wrong' ? String(box) === String(solution[clue]) : !isWithin(box, solution[clue]),
    ),
  levels: { 'one-fit': ['easy'], 'shared-cells': ['easy'], 'one-owner': ['medium'], strands: ['hard'] },
} satisfies Oracle
