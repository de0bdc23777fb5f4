import { isSolvable } from '@puzzle-widgets/core'
import { GAP_IN_CORNER, TWO_SLIDES } from '../../../../testing/puzzles.js'
import { expect, test } from '../../../../testing/test.js'

async function submit(sliding, board: string, moves = '') {
  await sliding.panel.getByLabel('Tiles, row by row').fill(board)
  await sliding.panel.getByLabel('Moves to watch').fill(moves)
  await sliding.press('Enter')
}

test('a board can be typed as a sequence or as rows', async ({ host }) => {
  const sliding = await host.sliding()
  for (const [typed, board] of [
    ['1,2,3,4,5,6,,7,8', TWO_SLIDES],
    ['2，3，1，4，5，6，7，8', '2 3 1/4 5 6/7 8 0'],
    ['1\t2\t3\n4\t_\t5', '1 2 3/4 0 5'],
  ]) {
    await sliding.click('menu', 'more', 'custom')
    await submit(sliding, typed)
    await sliding.expectBoard(board)
    await sliding.expectFocusInside()
  }
  await sliding.win()
})

test('a faulty board is explained, and the game on show is kept', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.click('level', 'custom')
  for (const [board, moves, complaint] of [
    ['1,2,3,4,5,5,7,8', '', 'Missing: 6. Repeated: 5.'],
    ['1,2,3,4,5,6,7,8', '', 'already solved'],
    ['1 2 3/4 5/6 7 8', '', 'Row 2 has 2 cells instead of 3.'],
    ['1,2,three', '', '"three"'],
    ['', '', 'does not make a board'],
    [TWO_SLIDES, 'R', 'The move "R" cannot be played.'],
  ]) {
    await submit(sliding, board, moves)
    await expect(sliding.alert).toContainText(complaint)
  }
  await sliding.press('Escape')
  await sliding.expectBoard(GAP_IN_CORNER)
})

test('an unsolvable board is refused with its inversions, the rule and a swap', async ({ host }) => {
  const sliding = await host.sliding()
  await sliding.click('menu', 'more', 'custom')
  await submit(sliding, '1,2,3,4,5,6,8,7')
  await expect(sliding.alert).toContainText('inversion count is 1')
  await expect(sliding.panel).toContainText('must be even')
  await sliding.click('swap')
  await expect(sliding.cells).toHaveCount(9)
  await sliding.expectState('ready')
  expect(isSolvable(sliding.puzzle())).toBe(true)
})

test('an unsolvable `puzzle` gets the same offer', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: '1 2 3 4/5 6 7 0/8 9 10 11' })
  await sliding.expectState('error')
  await expect(sliding.root).toContainText('rows below the gap (1)')
  expect(host.events('error')).toMatchObject([{ code: 'unsolvable', details: { inversions: 0 } }])
  await sliding.click('swap')
  await sliding.expectState('ready')
  await sliding.expectFocusInside()
})

test('typed moves are played back, and the board is then the player’s', async ({ host }) => {
  const sliding = await host.sliding()
  await sliding.click('menu', 'more', 'custom')
  await submit(sliding, TWO_SLIDES, 'L2')
  await sliding.expectBoard('1 2 3/4 5 6/7 8 0')
  await sliding.click('stop')
  await sliding.expectBoard(TWO_SLIDES)
  await sliding.expectState('ready')
})

test('the board and the moves are copied in the usual notation', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.push(14, 10, 11)
  await sliding.click('menu', 'more', 'share', 'copy-moves')
  expect(await navigator.clipboard.readText()).toBe('R2DL')
  await sliding.click('menu', 'more', 'share', 'copy-board')
  expect(await navigator.clipboard.readText()).toBe(GAP_IN_CORNER)
})

test('Enter starts a new row, and Ctrl+Enter the game', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.click('menu', 'more', 'custom')
  const field = sliding.panel.getByLabel('Tiles, row by row')
  await field.fill('1 3 2')
  const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true })
  expect(field.element.dispatchEvent(enter), 'is left to the browser').toBe(true)
  await field.fill('1 2 3\n4 5 6\n0 7 8')
  await sliding.press('Control+Enter')
  await sliding.expectBoard(TWO_SLIDES)
})

test('a typed board outlasts "Keep playing", until it is played', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.push(15)
  await sliding.click('menu', 'more', 'custom')
  await submit(sliding, TWO_SLIDES, 'L')
  await sliding.click('cancel', 'menu', 'more', 'custom')
  await expect(sliding.panel.getByLabel('Moves to watch')).toHaveValue('L')
  await sliding.click('start', 'confirm', 'stop')
  await sliding.expectBoard(TWO_SLIDES)
  await sliding.click('menu', 'more', 'custom')
  await expect(sliding.panel.getByLabel('Tiles, row by row')).toHaveValue('')
})
