import type { Page } from '@playwright/test'
import { Card } from './support/card.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'

async function select(page: Page, label: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name: label, exact: true }).press('Enter')
  await page.getByRole('option', { name: option, exact: true }).click()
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
  await page.getByText('中文').click()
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
  await sliding.click('menu', 'custom')
  await sliding.panel.getByLabel('Tiles, row by row').fill('1 2/0 3')
  await sliding.click('start')
  await sliding.expectBoard('1 2/0 3')
  await sliding.win()
  await expect(won).toHaveText('1')
  await select(page, 'User', 'Guest')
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

test('the solver page explains an example, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 })
  await page.goto('/')
  await page.getByRole('menuitem', { name: 'Solver' }).click()
  await page.getByRole('button', { name: 'Load an example' }).click()
  await expect(new Card(page.locator('[data-puzzle]')).status).toContainText('Level: Expert')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340)
})
