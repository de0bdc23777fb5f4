import { pick, range } from '../../../kit.js'
import type { Oracle } from '../../../testing/logic-games.js'

/** Fills cell by cell, where the solver goes by whole lines. */
function solutions({ size, cells, same, differ }) {
  const [found, values] = [[], [...cells]]
  const signs = [...same.map((pair) => [...pair, true]), ...differ.map((pair) => [...pair, false])]
  const signsAt = range(size * size).map((cell) =>
    signs.filter(([one, other]) => one === cell || other === cell),
  )

  function fits(cell) {
    for (const [first, stride] of [
      [cell - (cell % size), 1],
      [cell % size, size],
    ]) {
      let [count, run] = [0, 0]
      for (let at = 0; at < size; at++) {
        run = values[first + at * stride] === values[cell] ? run + 1 : 0
        if (run > 2 || (run && ++count > size / 2)) return false
      }
    }
    return signsAt[cell].every(
      ([one, other, isSame]) => !values[one] || !values[other] || (values[one] === values[other]) === isSame,
    )
  }

  const optionsAt = (cell) =>
    [1, 2].filter((value) => {
      values[cell] = value
      const isFit = fits(cell)
      values[cell] = 0
      return isFit
    })

  function fill() {
    const empty = range(size * size).filter((cell) => !values[cell])
    if (empty.length === 0) return found.push([...values])
    const cell = empty.find((one) => optionsAt(one).length < 2) ?? empty[0]
    for (const value of optionsAt(cell)) {
      values[cell] = value
      if (found.length < 2) fill()
      values[cell] = 0
    }
  }

  if (cells.every((value, cell) => !value || fits(cell))) fill()
  return found
}

export default {
  solutions,
  isSound: ({ cells, value }, solution) =>
    cells.length > 0 && cells.every((cell) => solution[cell] === value),
  tamper(puzzle, random) {
    const { cells, same, differ } = puzzle
    if (random() < 0.4)
      return { ...puzzle, cells: cells.with(pick(range(cells.length), random), pick([0, 1, 2], random)) }
    return random() < 0.5 ? { ...puzzle, same: same.slice(1) } : { ...puzzle, differ: differ.slice(1) }
  },
  anyMove: ({ values }, random) => ({
    cell: pick(range(values.length), random),
    value: pick([1, 2], random),
  }),
  hasMistake: ({ values }, solution) => values.some((value, cell) => value > 0 && value !== solution[cell]),
  levels: { local: ['easy'], 'one-line': ['medium', 'hard'] },
} satisfies Oracle
