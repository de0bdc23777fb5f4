import { expectNoViolations } from './support/axe.js'
import { Card } from './support/card.js'
import { giveBox, tryBoxes } from './support/fit.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

const BOXES = [
  [220, 120],
  [300, 160],
  [520, 110],
  [700, 80],
  [1200, 80],
  [900, 200],
  [480, 300],
  [220, 600],
]
const GAMES = [{ game: 'sudoku', size: 4 }, 'sliding']

test.use({ contextOptions: { reducedMotion: 'reduce' } })

async function expectFit(card, boxes) {
  const seen = await tryBoxes(card, boxes)
  expect(seen).toMatchObject(boxes.map((size) => ({ size, cutOff: [] })))
}

test('the hub downloads a game only when it is pressed, and fits any box before and after', async ({
  host,
  page,
}) => {
  const fetched = []
  await page.setViewportSize({ width: 1300, height: 800 })
  await giveBox(page, 'max-width: none')
  await host.open({ is: 'PuzzleHub', games: GAMES })
  page.on('request', (request) => fetched.push(request.url()))
  const hub = new Card(host.root())
  await expectFit(hub.root, BOXES)
  await expectNoViolations(page)
  expect(fetched).toEqual([])

  await hub.root.locator('[data-game=sudoku]').press('Enter')
  const game = new SudokuCard(page.locator('dialog[open] [data-puzzle]'))
  await expect(game.timer).toHaveText('00:01')
  await game.expectState('ready')
  await game.win()
  await game.click('next-game')
  await expect(game.root).toHaveAttribute('data-puzzle', 'sliding')
  await game.expectFocusInside()
  await game.click('menu', 'more', 'reveal')
  await game.expectState('revealed')
  await game.press('Escape')
  await expect(hub.root.locator('[data-game=sudoku]')).toBeFocused()
  await expect(hub.root.getByRole('button', { name: 'Copy the day’s results' })).toBeVisible()
  await expectFit(hub.root, BOXES)
  await host.setDark(true)
  await expectNoViolations(page)

  await hub.root.getByRole('button', { name: 'Earlier puzzles' }).click()
  await expect(page.getByRole('dialog', { name: 'Earlier puzzles' })).toBeFocused()
  await expectNoViolations(page)
  await host.setProps({ locked: true })
  await expect(hub.root).toBeFocused()
})

test('the calendar lies over a card that comes later in the page', async ({ host, page }) => {
  await host.open({ is: 'PuzzleHub' }, { is: 'PuzzleRecords' }, { is: 'PuzzleRecords' })
  await new Card(host.root()).click('archive')
  await page.getByRole('dialog').getByRole('button', { name: 'Previous month' }).click()
  await page.locator('[data-action=dismiss]').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a daily launcher has a preview and its week in a tall box', async ({ host, page }) => {
  await giveBox(page, 'max-width: none')
  await host.open({ is: 'PuzzleLauncher', daily: true })
  const [preview, week] = [
    host.root().locator('.pw-preview svg'),
    page.getByRole('group', { name: 'This week' }),
  ]
  await expect(preview).toHaveCount(0)
  await expectFit(host.root(), [
    [220, 116],
    [300, 150],
    [700, 400],
    [220, 400],
  ])
  await expect(preview).toBeVisible()
  await expect(week).toBeVisible()
  await expectNoViolations(page)
})

test('a lock hides the board, leaves a full screen, and keeps the card’s size and focus', async ({
  host,
  page,
}) => {
  const card = await host.sudoku({ size: 4 })
  await card.enter((await card.answers())[0])
  const box = await card.root.boundingBox()
  await card.click('fullscreen')
  await expect(card.root).toHaveAttribute('data-fullscreen')
  await host.setProps({ locked: 'Opens at noon' })
  await expect(card.root.getByText('Opens at noon')).toBeVisible()
  await expect(card.board).toBeHidden()
  await expect(card.root.getByRole('button')).toHaveCount(0)
  await expect.poll(() => card.root.boundingBox()).toEqual(box)
  await expect(card.root).toBeFocused()
  await expectNoViolations(page)
  await host.setProps({ locked: false })
  await expect(card.board.locator(':focus')).toHaveCount(1)
})
