import { openKitGame } from '../../testing/kit-game.js'
import { expect, test } from '../../testing/test.js'

const SMALL = 'ABCC/ACCC/ADDC/ADDD'

test('taps give a cross, a star and nothing, and the two taps of a star are one undo', async ({ host }) => {
  const { card, tap } = await openKitGame(host, 'stars', SMALL)
  for (const mark of ['cross', 'star', 'empty', 'cross', 'star']) {
    await tap(5)
    await expect(card.cell(5)).toHaveAttribute('data-mark', mark)
  }
  await expect(card.status).toHaveText('row 2, column 2: star.')
  await card.click('undo')
  await expect(card.cell(5)).toHaveAttribute('data-mark', 'empty')
})

test('automatic crosses come and go with their star, and are kept as a setting', async ({ host }) => {
  const { card, tap } = await openKitGame(host, 'stars', SMALL)
  await card.toggleSetting('Automatic crosses')
  await tap(1, 1)
  await host.reload()
  await card.expectCells('[data-mark=cross]', [0, 2, 3, 4, 5, 6, 9, 13])
  await tap(1)
  await card.expectCells('[data-mark=cross]', [])
})

test('the guided game refuses other cells, ends, and leaves the real game alone', async ({ host }) => {
  const { card, tapInTour } = await openKitGame(host, 'stars')
  await card.click('tour')
  await tapInTour(9)
  await expect(card.panel).toContainText('Not that yet.')
  await tapInTour(1, 1, 2, 2, 3, 7, 7, 8, 8, 14, 14)
  await card.click('finish')
  await card.expectState('ready')
  expect(host.events('move')).toEqual([])
})
