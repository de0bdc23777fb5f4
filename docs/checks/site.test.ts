import { chromium, expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { preview } from 'vite'
import { it, onTestFinished } from 'vitest'
import { launchOptions } from '../../playground/e2e/support/chromium.js'
import { docs, pages } from '../.vitepress/pages.js'

const livePages = pages
  .filter((file) => readFileSync(file, 'utf8').includes('```vue live'))
  .map((file) => relative(docs, file))

it('the built site hydrates every live example without an error', async () => {
  const server = await preview({
    configFile: false,
    root: docs,
    build: { outDir: '.vitepress/dist' },
    preview: { port: 0 },
  })
  onTestFinished(() => server.close())
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))

  expect(livePages).toEqual(expect.arrayContaining(['index.md', 'games/stars.md']))
  for (const file of livePages) {
    await page.goto(server.resolvedUrls.local[0] + file.replace('.md', '.html'))
    await expect(page.locator('.live-example :is([data-puzzle], [role=grid])').first()).toBeVisible()
    await expect(page.locator('[data-state=loading], [data-state=error]')).toHaveCount(0, { timeout: 30_000 })
  }
  expect(problems).toEqual([])
})
