import { expect, it } from 'vitest'
import { rectanglesGame } from '../../index.js'
import { createRandom, range, shuffle } from '../../kit.js'
import { areaOf, boxOfCell, holds, isSameBox, overlap } from './boxes.js'
import { cluesIn, faultOf } from './rules.js'

const { rules } = rectanglesGame
const SMALL = rectanglesGame.parsePuzzle('?s . ./. . 3/2w . .')

/** The boxes that a clue can still have, by what the board shows: clues, rectangles and notes. */
function visibleFits({ puzzle, boxes, notes }, clue) {
  const sides = range(puzzle.size).flatMap((first) =>
    range(puzzle.size - first, 1).map((length) => [first, length]),
  )
  const agrees = (box) => (note) => {
    if (note.clue !== clue) return note.is === 'wrong' || !overlap(note.box, box)
    return note.is === 'wrong' ? !isSameBox(note.box, box) : holds(box, note.box)
  }
  return sides
    .flatMap(([top, height]) => sides.map(([left, width]) => [top, left, height, width]))
    .filter((box) => holds(box, boxOfCell(puzzle.clues[clue].cell, puzzle.size)) && !faultOf(puzzle, box))
    .filter((box) => !boxes.some((other) => overlap(other, box)) && notes.every(agrees(box)))
}

it('the sentence of every hint is true of what the board shows', () => {
  const techniques = new Set()
  for (const seed of range(8)) {
    const puzzle = rectanglesGame.generate({ size: 6, difficulty: 'hard', seed })
    for (let state = rules.start(puzzle); !rules.isSolved(state);) {
      const { reason, moves } = rectanglesGame.hint(state)
      const { technique, clue, box, cell, starved } = reason
      const fits = puzzle.clues.map((_, index) => visibleFits(state, index))
      const reaching = fits
        .flatMap((own, other) => (other === clue ? [] : own))
        .filter((fit) => holds(fit, boxOfCell(cell, 6)))
      if (technique === 'one-fit') expect(fits[clue]).toEqual([box])
      else if (technique === 'shared-cells') expect(fits[clue].filter((fit) => !holds(fit, box))).toEqual([])
      else if (technique === 'one-owner') expect(reaching).toEqual([])
      else expect((fits[starved] ?? reaching).filter((fit) => !overlap(fit, box))).toEqual([])
      techniques.add(technique)
      state = moves.reduce(rules.apply, state)
    }
  }
  expect(techniques.size).toBe(4)
})

it('a new puzzle has no piece of one cell, and hides an area', () => {
  for (const seed of range(30)) {
    const puzzle = rectanglesGame.generate({ seed })
    expect(Math.min(...rectanglesGame.solve(puzzle).solution.map(areaOf))).toBeGreaterThan(1)
    expect(puzzle.clues.map(({ area }) => area)).toContain(null)
  }
})

it('a rectangle takes the place of those that it overlaps, and wins only if all suit their clues', () => {
  const drawn = (...boxes) =>
    boxes.reduce((state, box) => rules.apply(state, { type: 'draw', box }), rules.start(SMALL))
  expect(drawn([0, 0, 1, 3], [2, 0, 1, 2], [0, 0, 2, 2]).boxes).toEqual([
    [2, 0, 1, 2],
    [0, 0, 2, 2],
  ])
  expect(rules.isSolved(drawn([0, 0, 2, 2], [2, 0, 1, 2], [0, 2, 3, 1]))).toBe(true)
  expect(rules.isSolved(drawn([0, 0, 1, 3], [1, 0, 1, 3], [2, 0, 1, 3]))).toBe(false)
  expect(
    [
      [0, 1, 1, 1],
      [0, 0, 3, 1],
      [1, 1, 1, 2],
      [1, 0, 2, 1],
    ].map((box) => faultOf(SMALL, box)),
  ).toEqual(['no-clue', 'clues', 'area', 'shape'])
  expect(cluesIn(SMALL, [0, 0, 3, 3])).toHaveLength(3)
})

it('a large board whose clues hide their areas is found to have no solution or several', () => {
  const random = createRandom('hidden')
  const statuses = range(40).map((index) => {
    const cells = shuffle(range(100), random).slice(0, 6 + index)
    const clues = cells.map((cell, at) => ({
      cell,
      area: null,
      shape: [undefined, 'wide', 'tall', 'square'][at % (1 + (index % 4))],
    }))
    return rectanglesGame.solve({ size: 10, clues }).status
  })
  expect(new Set(statuses)).toEqual(new Set(['none', 'multiple']))
})

it.each([
  ['.../.../...', 'a list of 1 to 9 clues'],
  ['12 . ./. . ./. . .', 'an area from 1 to 9'],
  ['3x . ./. . ./. . .', 'row 1, column 1 must be a dot, or a clue'],
  [{ size: 3, clues: [{ cell: 0 }] }, 'or null for any'],
  [{ size: 3, clues: [{ cell: 0, area: 9, shape: 'round' }] }, 'one of the shapes'],
  [{ size: 3, clues: [3, 6].map((area) => ({ cell: 4, area })) }, 'row 2, column 2 has two clues'],
])('%j is refused: %s', (puzzle, cause) => expect(() => rectanglesGame.solve(puzzle)).toThrow(cause))
