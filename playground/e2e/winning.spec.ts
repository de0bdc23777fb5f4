import { formatSlidingMoves, solveSliding } from '@puzzle-widgets/core'
import type { Card } from './support/card.js'
import { TWO_SOLUTIONS } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const ARROWS: Record<string, string> = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' }

async function expectWinAndPlayOn(card: Card): Promise<void> {
  await card.expectState('won')
  await expect(card.panel).toBeFocused()
  await card.tabTo(card.button('again'))
  await card.press('Enter')
  await card.expectState('ready')
  await expect(card.board.locator(':focus')).toHaveCount(1)
}

test('a Sudoku is won by pointer alone', async ({ host }) => {
  const sudoku = await host.sudoku({ difficulty: 'beginner', seed: 'pointer' })
  const answers = await sudoku.answers()
  for (const answer of answers) await sudoku.pick(answer)

  await sudoku.expectState('won')
  await expect(sudoku.panel).toHaveAccessibleName('Solved!')
  await expect(sudoku.figure('Time')).toHaveText(await sudoku.timer.innerText())
  expect(await host.events('start')).toHaveLength(1)
  expect(await host.events('move')).toHaveLength(answers.length)
  expect(await host.events('complete')).toMatchObject([
    { game: 'sudoku', difficulty: 'beginner', moves: answers.length, mistakes: 0, hints: 0 },
  ])
})

test('a Sudoku is won by keyboard alone, and the focus goes on to the next', async ({ host }) => {
  const sudoku = await host.sudoku({ difficulty: 'beginner', seed: 'keyboard' })
  const answers = await sudoku.answers()
  await sudoku.tabTo()
  let at = 0
  for (const { cell, digit } of answers) {
    const down = Math.floor(cell / 9) - Math.floor(at / 9)
    const right = (cell % 9) - (at % 9)
    await sudoku.press(...Array(down).fill('ArrowDown'))
    await sudoku.press(...Array(Math.abs(right)).fill(right > 0 ? 'ArrowRight' : 'ArrowLeft'), String(digit))
    at = cell
  }

  await expectWinAndPlayOn(sudoku)
})

for (const [first, second] of [
  [1, 2],
  [2, 1],
]) {
  test(`a Sudoku with two solutions says so, and the one that starts with ${first} wins`, async ({
    host,
  }) => {
    const sudoku = await host.sudoku({ puzzle: TWO_SOLUTIONS, check: 'solution' })
    await expect(sudoku.status).toContainText('several solutions')
    await sudoku.enter(...[0, 9].map((cell) => ({ cell, digit: first })))
    await sudoku.enter(...[1, 8].map((cell) => ({ cell, digit: second })))
    await sudoku.expectState('won')
    await expect(sudoku.figure('Mistakes')).toHaveText('0')
  })
}

test('a sliding puzzle is won by pointer alone', async ({ host }) => {
  const sliding = await host.sliding({ size: 3, seed: 'pointer' })
  const puzzle = await sliding.puzzle()
  const moves = solveSliding(puzzle).moves.length
  await sliding.win()

  await expect(sliding.figure('Moves')).toHaveText(String(moves))
  expect(await host.events('complete')).toMatchObject([{ game: 'sliding', puzzle, moves }])
})

test('a sliding puzzle is won by keyboard alone, and the focus goes on to the next', async ({ host }) => {
  const sliding = await host.sliding({ size: 4, seed: 'keyboard' })
  const puzzle = await sliding.puzzle()
  await sliding.tabTo()
  for (const [, letter, count] of formatSlidingMoves(solveSliding(puzzle).moves, puzzle).matchAll(
    /(\D)(\d*)/g,
  )) {
    await sliding.press(...Array(Number(count || 1)).fill(ARROWS[letter]))
  }

  await expectWinAndPlayOn(sliding)
})
