import { expect, it } from 'vitest'
import { createSession, starsGame } from '../../index.js'
import { range } from '../../kit.js'
import { clashOf, ruledOutIn } from './rules.js'

const { rules } = starsGame
const SMALL = starsGame.parsePuzzle('ABCC/ACCC/ADDC/ADDD')

it('the sentence of every hint is true of what the player’s marks leave open', () => {
  const techniques = new Set()
  for (const seed of range(12)) {
    const puzzle = starsGame.generate({ size: 8, difficulty: 'hard', seed })
    const isIn =
      ({ kind, indexes }) =>
      (cell) =>
        indexes.includes({ row: cell >> 3, column: cell % 8, region: puzzle.regions[cell] }[kind])
    for (let state = rules.start(puzzle); !rules.isSolved(state);) {
      const { reason, moves } = starsGame.hint(state)
      const { technique, units, within, stars, crosses } = reason
      const ruledOut = ruledOutIn(state)
      const open = range(64).filter((cell) => state.marks[cell] === 'empty' && !ruledOut[cell])
      const left = open.filter(isIn(units))
      if (technique === 'single') expect(left).toEqual(stars)
      else if (technique === 'blocks-unit')
        expect(crosses.flatMap((star) => left.filter((cell) => !clashOf(puzzle, star, cell)))).toEqual([])
      else {
        expect([within.indexes.length, left.every(isIn(within))]).toEqual([units.indexes.length, true])
        expect(crosses).toEqual(open.filter((cell) => isIn(within)(cell) && !isIn(units)(cell)))
      }
      techniques.add(technique)
      state = moves.reduce(rules.apply, state)
    }
  }
  expect([...techniques].sort()).toEqual(
    expect.arrayContaining(['blocks-unit', 'confined', 'set-2', 'single']),
  )
})

it('no region of a new puzzle is a single cell, or a third of a board of 8×8', () => {
  for (const seed of range(10)) {
    const { regions } = starsGame.generate({ size: 8, seed })
    const areas = range(8).map((region) => regions.filter((own) => own === region).length)
    expect(areas.filter((area) => area < 2 || area > 21)).toEqual([])
  }
})

it('a board with a star too many is not solved, whatever is crossed out', () => {
  const starred = (...cells) => rules.isSolved(rules.apply(rules.start(SMALL), { cells, mark: 'star' }))
  expect([starred(1, 7, 8, 14), starred(1, 7, 8, 14, 15), starred(2, 4, 11, 13)]).toEqual([
    true,
    false,
    false,
  ])
})

it('a stroke is undone and redone as one step', () => {
  const session = createSession(rules, SMALL)
  const cross = (cell, continues) =>
    session.act({ type: 'move', move: { cells: [cell], mark: 'cross', continues } })
  const crossed = () => range(16).filter((cell) => session.state.marks[cell] === 'cross')
  for (const [cell, continues] of [
    [0, true],
    [2, false],
    [3, true],
    [4, true],
  ])
    cross(cell, continues)
  const after = ['undo', 'undo', 'redo', 'redo'].map((type) => session.act({ type }) && crossed())
  expect(after).toEqual([[0], [], [0], [0, 2, 3, 4]])
})

it.each([
  ['AABB/AABB/CCBB/CCBB', 'needs 4 regions, and this has 3'],
  ['AABB/AABB/CCDD/CCDE', 'needs 4 regions, and this has 5'],
  ['AABB/AABB/CCDD/CCDA', 'row 1, column 1 is in several pieces'],
  [{ size: 4, regions: range(15).fill(0) }, 'has 15 items'],
  [{ size: 4, regions: SMALL.regions.map((region) => region + 1) }, 'must be from 0 to 3'],
])('%j is refused: %s', (puzzle, cause) => expect(() => starsGame.solve(puzzle)).toThrow(cause))

it('rows may also stand apart by spaces or commas', () => {
  for (const text of ['ABCC ACCC ADDC ADDD', 'ABCC, ACCC, ADDC, ADDD'])
    expect(starsGame.parsePuzzle(text)).toEqual(SMALL)
})
