import { Card } from '../testing/card.js'
import { CLASSIC, solvedExcept } from '../testing/puzzles.js'
import { expect, test } from '../testing/test.js'

/** Those that any game refuses are in `games/every-game.test.ts`. */
const BAD_PROPS = {
  SudokuWidget: [
    [{ difficulty: 'impossible' }, 'invalid-option'],
    [{ size: 7 }, 'invalid-option'],
    [{ variant: 'thermo' }, 'invalid-option'],
    [{ variant: 'killer', size: 12 }, 'invalid-option'],
    [{ keypad: 'left' }, 'invalid-option'],
    [{ check: true }, 'invalid-option'],
    [{ maxMistakes: -1 }, 'invalid-option'],
    [{ size: 4, difficulty: 'master' }, 'unavailable-level'],
    [{ puzzle: '12345' }, 'wrong-cell-count'],
    [{ puzzle: { cells: 'none' } }, 'invalid-puzzle'],
    [{ puzzle: '11'.padEnd(81, '.') }, 'no-solution'],
    [{ puzzle: `531${CLASSIC.slice(3)}` }, 'no-solution'],
    [{ puzzle: solvedExcept() }, 'already-solved'],
  ],
  SlidingPuzzleWidget: [
    [{ size: 11 }, 'invalid-option'],
    [{ size: { rows: 3 } }, 'invalid-option'],
    [{ arrowKeys: 'both' }, 'invalid-option'],
    [{ puzzle: 42 }, 'invalid-puzzle'],
    [{ puzzle: '1,1,2' }, 'invalid-tiles'],
    [{ puzzle: '1,2,3' }, 'already-solved'],
  ],
}

for (const [is, cases] of Object.entries(BAD_PROPS)) {
  test(`${is} shows and emits each bad prop, and recovers when it is put right`, async ({ host }) => {
    await host.open({ is, store: false })
    const card = new Card(host.root())
    for (const [index, [props, code]] of cases.entries()) {
      await host.setProps(props)
      await card.expectState('error')
      await expect(card.alert).toHaveText(/\w+ \w+/)
      expect(host.events('error').slice(index), JSON.stringify(props)).toMatchObject([{ code }])
      await host.setProps(Object.fromEntries(Object.keys(props).map((name) => [name, undefined])))
      await card.expectState('ready')
      await expect(card.alert).not.toBePresent()
    }
  })
}

test('a bad prop at mounting leaves the rest of the page working', async ({ host }) => {
  await host.open(
    { is: 'SudokuWidget', size: 5 },
    { is: 'SlidingPuzzleWidget' },
    { is: 'SudokuSolver', size: 5 },
  )
  for (const index of [0, 2]) {
    await expect(new Card(host.root(index)).alert).toHaveText('size cannot be 5. Expected: 4, 6, 9, 12, 16.')
  }
  await new Card(host.root(1)).expectState('ready')
})

test('a puzzle whose clues clash shows them, and another game can be started', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: `535${CLASSIC.slice(3)}` })
  await expect(sudoku.alert).toHaveText('This puzzle has no solution.')
  await sudoku.expectCells('[aria-invalid]', [0, 2])
  await sudoku.click('new')
  await sudoku.expectState('ready')
})
