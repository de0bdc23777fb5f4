import { expect, it } from 'vitest'
import { balanceGame } from '../../index.js'
import { range } from '../../kit.js'
import { completionsOf } from './lines.js'

const { rules } = balanceGame

it('every hint follows from the cells that it names and its line’s signs, and a trial breaks the rule it names', () => {
  const techniques = new Set()
  for (const seed of range(30)) {
    const puzzle = balanceGame.generate({ difficulty: 'hard', seed })
    for (let state = rules.start(puzzle); !rules.isSolved(state);) {
      const { reason, moves } = balanceGame.hint(state)
      const { technique, line, causes, cells, value, trial } = reason
      const named = state.values.map((own, cell) => (causes.includes(cell) ? own : 0))
      const possible = completionsOf(line, named).flatMap((way) =>
        cells.map((cell) => way[line.cells.indexOf(cell)]),
      )
      expect(new Set(possible), technique).toEqual(new Set([value]))
      if (trial?.fault) {
        const broken = trial.fault.cells.map((cell) => trial.values[cell]).join('')
        expect(broken).toMatch(
          { three: /^(111|222)$/, count: /^(1{4,}|2{4,})$/, same: /^(12|21)$/, differ: /^(11|22)$/ }[
            trial.fault.rule
          ],
        )
      }
      techniques.add(technique)
      state = moves.reduce(rules.apply, state)
    }
  }
  expect(techniques.size).toBe(9)
})

it('a given cannot be changed, and a full board that breaks a sign is not solved', () => {
  const full = '1212/2121/1212/2121'
  const start = (text) => rules.start(balanceGame.parsePuzzle(text))
  const state = start(full)
  expect(rules.apply(state, { cell: 0, value: 2 })).toBe(state)
  expect(
    [full, `${full}/differ: r1c1-r2c1`, `${full}/same: r1c1-r2c1`].map((text) => rules.isSolved(start(text))),
  ).toEqual([true, true, false])
})

it.each([
  ['1..../...../...../...../.....', 'A line of 5 cells'],
  ['10../..../..../....', 'both 0 and dots'],
  ['13../..../..../....', 'row 1, column 2 must be 1, 2 or a dot'],
  ['1.../..../..../..../same: r1c1-r1c2/differ: r1c2-r1c1', 'have both signs'],
])('%j is refused: %s', (puzzle, cause) => expect(() => balanceGame.solve(puzzle)).toThrow(cause))
