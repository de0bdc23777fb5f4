import { expect, it } from 'vitest'
import { pathGame } from '../../index.js'
import { createRandom, neighboursOf, range, shuffle } from '../../kit.js'
import { hasPair, waysFrom } from './puzzle.js'

const { rules } = pathGame

function lineAfter(puzzle, ...cells) {
  const state = rules.start(pathGame.parsePuzzle(puzzle))
  return rules.apply(state, { type: 'draw', from: state.line[0], cells })
}

it('a line stops at a wall, at itself, at a gap and at the last number', () => {
  const lines = [
    [1, 2],
    [3, 0],
    [3, 5],
    [3, 6, 7, 8, 5],
  ].map((cells) => lineAfter('1../.../..2/walls: r1c2-r1c3', ...cells).line)
  expect(lines).toEqual([
    [0, 1],
    [0, 3],
    [0, 3],
    [0, 3, 6, 7, 8],
  ])
})

it('a full line wins only if it meets the numbers in order', () => {
  const ways = [
    [1, 2, 5, 4, 3, 6, 7, 8],
    [3, 6, 7, 4, 1, 2, 5, 8],
  ]
  expect(ways.map((cells) => rules.isSolved(lineAfter('1.2/.../3.4', ...cells)))).toEqual([true, false])
})

/** Whether what a hint draws has the fault that its sentence names, with nothing that it does not draw. */
function showsFault({ puzzle, line, notes }, { supposed, forced, fault, cells }) {
  const { size, waypoints } = puzzle
  const on = [...line.slice(1).map((cell, at) => [line[at], cell]), ...notes.on, ...supposed.on, ...forced.on]
  const off = [...notes.off, ...supposed.off, ...forced.off]
  const joined = (cell) => neighboursOf(cell, size).filter((next) => hasPair(on, cell, next))
  const needs = (cell) => (cell === waypoints[0] || cell === waypoints.at(-1) ? 1 : 2)
  const strandFrom = (cell, before) => {
    const next = joined(cell).find((other) => other !== before && !cells.includes(other))
    return next === undefined ? [cell] : [cell, ...strandFrom(next, cell)]
  }
  const [cell] = cells
  if (fault === 'branch') return joined(cell).length > needs(cell)
  if (fault === 'dead-end') {
    const isOpen = (next) =>
      hasPair(on, cell, next) || (!hasPair(off, cell, next) && joined(next).length < needs(next))
    return waysFrom(puzzle, cell).filter(isOpen).length < needs(cell)
  }
  const [one, other] = cells.map((start) => strandFrom(start))
  if (fault === 'loop') return joined(one.at(-1)).includes(cells[1]) && one.length > 1
  const strand = [...one.toReversed(), ...other]
  const numbers = strand.map((own) => waypoints.indexOf(own)).filter((number) => number >= 0)
  if (fault === 'early') return numbers.length === waypoints.length && strand.length < size * size
  return numbers.slice(1).some((number, at) => Math.abs(number - numbers[at]) !== 1)
}

it('the drawing of a trial shows its fault, and an easy puzzle has only small, easy hints', () => {
  const faults = new Set()
  for (const seed of range(45)) {
    const difficulty = ['easy', 'medium', 'hard'][seed % 3]
    for (let state = rules.start(pathGame.generate({ difficulty, seed })); !rules.isSolved(state);) {
      const { reason, level, moves } = pathGame.hint(state)
      const { on = [], off = [] } = reason.forced ?? reason.pieces ?? {}
      if (difficulty === 'easy') expect([level, on.length + off.length <= 5]).toEqual(['easy', true])
      if (reason.type === 'certain') expect(off).toEqual([])
      if (reason.type === 'trial') {
        expect(showsFault(state, reason), JSON.stringify([state, reason])).toBe(true)
        faults.add(reason.fault)
      }
      state = moves.reduce(rules.apply, state)
    }
  }
  expect([...faults]).toEqual(expect.arrayContaining(['dead-end', 'loop', 'order']))
})

it('a large board with hardly any numbers is found to have no solution or several', () => {
  const random = createRandom('sparse')
  const statuses = range(60).map(
    (index) =>
      pathGame.solve({ size: 8, waypoints: shuffle(range(64), random).slice(0, 2 + (index % 3)) }).status,
  )
  expect(new Set(statuses)).toEqual(new Set(['none', 'multiple']))
})

it.each([
  ['1../.../...', 'a first number and a last one'],
  ['1../.../..3', 'number 2 is missing'],
  ['1.2/.../..2', 'number 2 is there more than once'],
  ['1../.../..2/walls: r1c1-r2c2', 'row 1, column 1 is not next to row 2, column 2'],
  ['1../.../..2/walls: r1c3-r1c4', '"r1c3-r1c4" is not two cells'],
  [{ size: 3, waypoints: [0, 8], walls: [[2, 3]] }, 'is not next to'],
  [{ size: 3, waypoints: [0, 4, 0] }, 'has two numbers'],
])('%j is refused: %s', (puzzle, cause) => expect(() => pathGame.solve(puzzle)).toThrow(cause))
