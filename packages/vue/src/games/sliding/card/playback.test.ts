import { ref } from 'vue'
import { freezeTime, runFor } from '../../../testing/clock.js'
import { GAP_IN_CORNER, TWO_SLIDES } from '../../../testing/puzzles.js'
import { expect, test } from '../../../testing/test.js'

const EIGHT_SLIDES = '4 1 3/7 2 6/5 8 0'
/** The time between two moves of a solution, at normal speed. */
const STEP_MS = 320

test('"Solve it" can be paused, stepped and sped up, and is no win', async ({ host }) => {
  freezeTime()
  const sliding = await host.sliding({ puzzle: EIGHT_SLIDES })
  await sliding.click('menu', 'more', 'reveal')
  await sliding.expectState('revealed')
  await runFor(STEP_MS)
  await sliding.expectMoves(1)

  await sliding.click('playback')
  await runFor(10 * STEP_MS)
  await expect(sliding.status).toContainText('Step 1 of 8.')
  await sliding.click('next', 'next', 'previous')
  await sliding.expectMoves(2)

  await sliding.click('speed', 'playback')
  await runFor(3 * STEP_MS)
  await sliding.expectBoard('1 2 3/4 5 6/7 8 0')
  await sliding.expectState('revealed')
  expect(host.events('complete')).toEqual([])
})

test('the result compares with the shortest, and replays the player’s own game', async ({ host }) => {
  freezeTime()
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await sliding.push(4)
  await runFor(2000)
  await sliding.push(4, 8)
  for (const [label, value] of Object.entries({ Moves: '4', Shortest: '2', Runs: '3', 'Moves/s': '2.0' })) {
    await expect(sliding.figure(label), label).toHaveText(value)
  }

  await sliding.click('replay')
  await sliding.expectBoard(TWO_SLIDES)
  await sliding.click('next')
  await sliding.expectBoard('1 2 3/0 5 6/4 7 8')
  await sliding.click('playback')
  await runFor(3000)
  await sliding.expectBoard('1 2 3/4 5 6/7 8 0')
  expect(host.events('complete')).toHaveLength(1)
})

test('a new game ends a playback', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.click('menu', 'more', 'reveal')
  await expect(sliding.button('playback')).toBePresent()
  await sliding.click('level')
  await sliding.choose('3×3')
  await sliding.expectState('ready')
  await expect(sliding.cells).toHaveCount(9)
  await expect(sliding.button('playback')).not.toBePresent()
})

/** Typed moves play over a game that is still open, unlike a solution or a replay. */
async function watchTypedMoves(sliding) {
  await sliding.click('menu', 'more', 'custom')
  await sliding.panel.getByLabel('Tiles, row by row').fill(EIGHT_SLIDES)
  await sliding.panel.getByLabel('Moves to watch').fill('R2')
  await sliding.press('Enter')
  await expect(sliding.button('playback')).toBePresent()
}

test('no key or click reaches the game under a playback', async ({ host }) => {
  freezeTime()
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await watchTypedMoves(sliding)
  await sliding.focusBoard()
  await sliding.press('h', 'h', 'h', 'ArrowRight', 's', 'Enter')
  await sliding.push(8)
  await sliding.click('menu', 'more')
  await expect(sliding.button('reveal')).toBeDisabled()
  await runFor(5000)
  await sliding.expectState('ready')
  await sliding.click('close', 'stop')
  await sliding.expectBoard(EIGHT_SLIDES)

  await sliding.win()
  expect(host.events('complete')).toMatchObject([{ hints: 0, assisted: false, elapsed: 0, moves: 8 }])
})

test('the template ref leaves the game under a playback alone, also one with moves to undo', async ({
  host,
}) => {
  const handle = ref()
  const sliding = await host.sliding({ ref: (widget) => (handle.value = widget) })
  await watchTypedMoves(sliding)
  const other = await host.newTab().sliding()
  await other.expectBoard(EIGHT_SLIDES)
  await other.push(8, 5)
  await other.click('undo')
  await sliding.expectState('playing')

  const widget = handle.value
  expect([widget.canUndo, widget.canRedo, widget.canHint]).toEqual([false, false, false])
  expect([widget.undo(), widget.redo()]).toEqual([false, false])
  await widget.hint()
  await widget.hint()
  await sliding.focusBoard()
  await sliding.press('Control+z', 'Control+y', 'Control+y')
  await sliding.click('stop')
  await sliding.expectBoard('4 1 3/7 2 6/5 0 8')
  expect(host.events('move')).toEqual([])
  expect([widget.canUndo, widget.canRedo, widget.canHint]).toEqual([true, true, true])
})
