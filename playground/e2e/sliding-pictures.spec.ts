import type { Page } from '@playwright/test'
import { Card } from './support/card.js'
import { storedValues } from './support/database.js'
import { Host } from './support/host.js'
import { TWO_SLIDES } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'

const WIDE_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><circle r="40" /></svg>`

const backgroundOf = (sliding: SlidingCard) =>
  sliding.tile(1).evaluate((cell) => getComputedStyle(cell.children[0], '::before').background)

async function pickFile(page: Page, sliding: SlidingCard, content: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser')
  await sliding.click('menu', 'more', 'picture')
  await (
    await chooser
  ).setFiles({ name: 'mine.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(content) })
}

test('the `image` is cropped onto the tiles, with optional numbers and a preview', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES, image: '/hills.svg' })
  await expect.poll(() => backgroundOf(sliding)).toMatch(/hills\.svg.*cover/)
  await expect(sliding.tile(7).getByText('7')).toBeVisible()
  await sliding.toggleSetting('Numbers on the picture')
  await expect(sliding.tile(7).getByText('7')).toBeHidden()
  await expect(sliding.tile(7)).toHaveAccessibleName('row 3, column 2, 7')

  const preview = () => sliding.board.evaluate((board) => getComputedStyle(board, '::after').backgroundImage)
  await sliding.click('preview')
  await expect.poll(preview).toContain('hills.svg')
  await sliding.click('preview')
  await expect.poll(preview).toBe('none')
  await sliding.win()
})

test('a picture can be picked from disk and removed', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await pickFile(page, sliding, WIDE_PICTURE)
  await expect.poll(() => backgroundOf(sliding)).toContain('blob:')
  await sliding.click('menu', 'more', 'remove-picture')
  await expect.poll(() => backgroundOf(sliding)).not.toContain('url(')
})

test('a picked picture belongs to its user, and comes back scaled down @sweep', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES, userId: 'ann' })
  const heavy = `<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="2000"><!--${'x'.repeat(400_000)}--></svg>`
  await pickFile(page, sliding, heavy)
  await expect.poll(() => backgroundOf(sliding)).toContain('blob:')
  await expect
    .poll(async () => (await storedValues(page)).filter(({ text }) => text))
    .toMatchObject([{ count: 1, text: expect.stringMatching(/^data:image\/webp/) }])
  await host.setProps({ userId: 'bo' })
  await expect.poll(() => backgroundOf(sliding)).not.toContain('url(')
  await page.reload()
  await expect.poll(() => backgroundOf(sliding)).toContain('blob:')
})

test('a picture that fails to load leaves numbers and a message', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES, image: '/missing.png' })
  await expect(sliding.status).toContainText('could not be loaded')
  expect(await host.events('error')).toMatchObject([{ code: 'load-failed', details: { option: 'image' } }])
  await sliding.push(7)
  await expect(sliding.status).not.toContainText('could not be loaded')

  await pickFile(page, sliding, 'not a picture')
  await expect(sliding.status).toContainText('could not be loaded')
  await expect(sliding.tile(8).getByText('8')).toBeVisible()
  await pickFile(page, sliding, WIDE_PICTURE)
  await expect(sliding.status).not.toContainText('could not be loaded')
})

test('word of a bad picture is true, and goes when another is given @sweep', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES, image: '/missing.png' })
  await expect(sliding.status).toContainText('could not be loaded')
  await host.setProps({ image: '/hills.svg' })
  await expect.poll(() => backgroundOf(sliding)).toContain('hills.svg')
  await expect(sliding.status).not.toContainText('could not be loaded')
  await pickFile(page, sliding, 'not a picture')
  await expect(sliding.status).toHaveText('This file could not be loaded as a picture.')
})

test('a picture shows in a second tab, and outlasts a setting changed there @sweep', async ({
  host,
  page,
  context,
}) => {
  const there = await new Host(await context.newPage()).sliding({ puzzle: TWO_SLIDES })
  const here = await host.sliding({ puzzle: TWO_SLIDES })
  await pickFile(page, here, WIDE_PICTURE)
  await expect.poll(() => backgroundOf(there)).toContain('blob:')
  await there.toggleSetting('Numbers on the picture')
  await expect(here.tile(7).getByText('7')).toBeHidden()
  await page.reload()
  await expect.poll(() => backgroundOf(here)).toContain('blob:')
})

test('a picture is stored again after a wipe, and comes back from a backup at once @sweep', async ({
  host,
  page,
}) => {
  const storedParts = async () => (await storedValues(page)).filter(({ text }) => text).length
  await host.open({ is: 'SlidingPuzzleWidget', puzzle: TWO_SLIDES }, { is: 'PuzzleRecords' })
  const [sliding, records] = [new SlidingCard(host.root(0)), new Card(host.root(1))]
  await pickFile(page, sliding, WIDE_PICTURE)
  await expect.poll(async () => (await storedValues(page)).some(({ values }) => values?.picture)).toBe(true)
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('puzzle-widgets').onsuccess = resolve)),
  )
  await sliding.push(7)
  await expect.poll(storedParts).toBe(1)

  const [backup] = await Promise.all([page.waitForEvent('download'), records.click('backup')])
  await sliding.click('menu', 'more', 'remove-picture')
  await expect.poll(storedParts).toBe(0)
  await records.root.locator('input[type=file]').setInputFiles(await backup.path())
  await expect.poll(() => backgroundOf(sliding)).toContain('blob:')
  await sliding.toggleSetting('Numbers on the picture')
  await page.reload()
  await expect.poll(() => backgroundOf(sliding)).toContain('blob:')
})
