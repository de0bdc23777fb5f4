import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { readdirSync } from 'node:fs'
import { boxOf, Card } from './support/card.js'
import { cutOff } from './support/fit.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'

async function select(page: Page, label: string, ...options: string[]): Promise<void> {
  const field = page.getByRole('combobox', { name: label, exact: true })
  await field.press('Enter')
  const list = page.locator(`#${await field.getAttribute('aria-controls')}`)
  for (const name of options) await list.getByRole('option', { name, exact: true }).click()
  await field.press('Escape')
}

async function pickLanguage(page: Page, locale: string): Promise<void> {
  const item = page.locator(`[role=menuitem] [lang=${locale}]`)
  await page.locator('header .el-dropdown').click()
  await item.click()
  await expect(item).toBeHidden()
}

test('the homepage has both games, follows its switches and fetches nothing from elsewhere', async ({
  page,
  baseURL,
}) => {
  const origins = new Set<string>()
  page.on('request', (request) => origins.add(new URL(request.url()).origin))
  await page.goto('/')
  const cards = ['sudoku', 'sliding'].map((game) => new Card(page.locator(`[data-puzzle=${game}]`)))
  for (const card of cards) await card.expectState('ready')

  await page.locator('header .el-switch').click()
  await pickLanguage(page, 'zh-CN')
  for (const { root } of cards) {
    await expect(root).toHaveAttribute('data-scheme', 'dark')
    await expect(root).toHaveAttribute('lang', 'zh-CN')
  }
  expect([...origins]).toEqual([baseURL])
})

test('the homepage’s figures come from the present user’s play', async ({ page }) => {
  await page.goto('/')
  const sliding = new SlidingCard(page.locator('[data-puzzle=sliding]'))
  const won = page.locator('[data-figure=won]')
  await expect(won).toHaveText('0')
  await sliding.click('menu', 'more', 'custom')
  await sliding.panel.getByLabel('Tiles, row by row').fill('1 2/0 3')
  await sliding.click('start')
  await sliding.expectBoard('1 2/0 3')
  await sliding.win()
  await expect(won).toHaveText('1')
  await select(page, 'User', 'Guest · Finance')
  await expect(won).toHaveText('0')
})

test('changing a prop changes the widget and the code to copy', async ({ page }) => {
  await page.goto('/#/props')
  const card = new Card(page.locator('[data-puzzle]'))
  await select(page, 'size', '6')
  await select(page, 'keypad', 'docked')
  await expect(card.cells).toHaveCount(36)
  await expect(card.root.locator('[data-keypad]')).toBeVisible()
  await expect(page.locator('[data-snippet]')).toContainText('<SudokuWidget :size="6" keypad="docked" />')
})

test('the props page sets the heading, features, choices and box', async ({ page }) => {
  await page.goto('/#/props')
  const card = new Card(page.locator('[data-puzzle]'))
  await page.getByLabel('heading').fill('Tea "time"')
  await select(page, 'features (off)', 'hints', 'print')
  await select(page, 'choices.difficulty', 'medium', 'hard')
  await select(page, 'height', '320px')
  for (const attribute of [
    'heading="Tea &quot;time&quot;"',
    ':features="{ hints: false, print: false }"',
    `:choices="{ difficulty: ['medium', 'hard'] }"`,
    'style="height: 320px"',
  ]) {
    await expect(page.locator('[data-snippet]')).toContainText(attribute)
  }
  await card.expectState('ready')
  await expect(card.root).toContainText('Tea "time"')
  await expect(card.button('level')).toHaveText('Medium')
  await expect(card.button('hint')).toHaveCount(0)
  expect((await boxOf(card.root)).height).toBe(320)
})

test('after play in the preview, a change of prop or Reset shows what the code gives', async ({ page }) => {
  await page.goto('/#/props')
  await page.getByRole('radiogroup').getByText('Sliding puzzle').click()
  const card = new Card(page.locator('[data-puzzle=sliding]'))
  async function pickAnotherSize(): Promise<void> {
    await card.click('level')
    await card.choose('3×3')
    await expect(card.cells).toHaveCount(9)
  }

  await pickAnotherSize()
  await select(page, 'theme', 'dark')
  await expect(card.cells).toHaveCount(16)
  await expect(card.root).toHaveCSS('background-color', 'rgb(29, 30, 31)')
  await pickAnotherSize()
  await page.getByRole('button', { name: 'Reset', exact: true }).click()
  await expect(card.cells).toHaveCount(16)
  await expect(page.locator('[data-snippet]')).toContainText('<SlidingPuzzleWidget />')
})

test('Tab reaches the side menu, and Enter opens its pages', async ({ page }) => {
  await page.goto('/')
  for (const name of ['Home', 'Short games', 'Contest', 'Race', 'Records']) {
    await page.keyboard.press('Tab')
    await expect(page.getByRole('menuitem', { name })).toBeFocused()
  }
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/records$/)
})

test('the dialog is one surface in dark mode, and Back from it lets the page scroll', async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 480 })
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' })
  await page.goto('/')
  await page.getByRole('menuitem', { name: 'In a dialog' }).click()
  await page.getByRole('button', { name: 'Take a break' }).click()
  const card = new Card(page.locator('.el-dialog [data-puzzle]'))
  await card.expectState('ready')
  const surface = await page.locator('.el-dialog').evaluate((box) => getComputedStyle(box).backgroundColor)
  await expect(card.root).toHaveCSS('background-color', surface)
  await expect(card.root).toBeInViewport({ ratio: 1 })
  expect(await cutOff(card.root)).toEqual([])

  await page.goBack()
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'visible')
  await page.mouse.move(100, 400)
  await page.mouse.wheel(0, 200)
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0)
})

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' })

  test('the header and a race give the user one name', async ({ page }) => {
    await page.goto('/#/race')
    await page.locator('[data-action=create]').click()
    const name = await page.locator('header .el-select').innerText()
    expect(name).not.toBe('')
    await expect(page.locator('[data-race] li bdi')).toContainText(name)
  })

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`${colorScheme}: the shell's text is readable`, async ({ page }) => {
      await page.emulateMedia({ colorScheme })
      await page.goto('/')
      await expect(page.locator('[data-state=ready]')).toHaveCount(2)
      const axe = new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').exclude('[role=grid]')
      expect((await axe.analyze()).violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual(
        [],
      )
    })
  }
})

test('the solver page explains an example, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 })
  await page.goto('/')
  await page.getByRole('menuitem', { name: 'Solver' }).click()
  await page.getByRole('button', { name: 'Load an example' }).click()
  await expect(new Card(page.locator('[data-puzzle]')).status).toContainText('Level: Expert')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340)
})

test('the solver, the records and a shared puzzle are whole on a laptop’s screen', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 657 })
  for (const [path, card] of Object.entries({
    solver: 'sudoku-solver',
    records: 'records',
    shared: 'sudoku',
  })) {
    await page.goto(`/#/${path}`)
    await expect(page.locator(`[data-puzzle=${card}]`).last()).toBeInViewport({ ratio: 1 })
  }
})

test('a race is whole in a low window', async ({ page, context }) => {
  await page.setViewportSize({ width: 1366, height: 650 })
  await page.goto('/#/race')
  await page.locator('[data-action=create]').click()
  await expect(page).toHaveURL(/room=/)
  const rival = await context.newPage()
  await rival.goto('/')
  await select(rival, 'User', 'Editor · Support')
  await rival.goto(page.url())
  await expect(page.locator('[data-race]').first().getByRole('listitem')).toHaveCount(2)
  for (const player of [rival, page]) await player.locator('[data-action=ready]').click()

  const card = new Card(page.locator('[data-race]').first())
  await card.expectState('playing')
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650)
  expect(await cutOff(card.root)).toEqual([])
})

for (const width of [1366, 360]) {
  test(`at ${width} px, the preview is as wide as its code says, and no label is cut`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 })
    await page.goto('/#/props')
    const card = new Card(page.locator('[data-puzzle]'))
    await card.expectState('ready')
    const labels = page.getByRole('radiogroup').locator('label')
    await expect(labels).toHaveCount(6)
    for (const label of await labels.all()) await expect(label).toBeInViewport({ ratio: 1 })

    const code = page.locator('.el-card', { has: page.locator('[data-snippet]') })
    expect((await boxOf(card.root)).width, 'with no width, it fills its column').toBe(
      (await boxOf(code)).width,
    )
    for (const chosen of ['220px', '720px']) {
      await select(page, 'width', chosen)
      await expect(code).toContainText(`style="width: ${chosen}"`)
      await expect(card.root).toHaveCSS('width', chosen)
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
    }
  })
}

test('the header offers each of the widgets’ languages, and the page says which its own words are in', async ({
  page,
}) => {
  const files = readdirSync(new URL('../../packages/vue/src/messages/translations', import.meta.url))
  await page.goto('/#/solver')
  const card = page.locator('[data-puzzle]')
  for (const locale of [...files.map((file) => file.replace('.ts', '')), 'en']) {
    await pickLanguage(page, locale)
    await expect(card).toHaveAttribute('lang', locale)
    await expect(card).toHaveCSS('direction', locale === 'ar' ? 'rtl' : 'ltr')
    const [own, home] = locale.startsWith('zh') ? ['zh-CN', '首页'] : ['en', 'Home']
    await expect(page.locator('html')).toHaveAttribute('lang', own)
    await expect(page.getByRole('menuitem').first()).toHaveText(home)
  }
})

for (const [browser, locale] of Object.entries({ 'de-AT': 'de', 'zh-HK': 'zh-TW', 'nl-NL': 'en' })) {
  test.describe(`in a browser set to ${browser}`, () => {
    test.use({ locale: browser })

    test(`the playground starts in ${locale}`, async ({ page }) => {
      await page.goto('/#/solver')
      await expect(page.locator('[data-puzzle]')).toHaveAttribute('lang', locale)
    })
  })
}
