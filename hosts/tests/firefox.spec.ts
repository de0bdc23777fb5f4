import { expect, test } from '@playwright/test'
import { launch } from 'puppeteer-core'
import { findOnPath } from '../../playground/e2e/support/chromium.js'
import { fillSudoku, SUDOKU, winBoth } from './support/play.js'
import { startStatic } from './support/servers.js'
import { installed } from './support/setup.js'
import { run } from './support/shell.js'

/** Only a guard against hangs. */
const PATIENCE_MS = 180_000

// Playwright drives only its own patched Firefox, so Puppeteer drives the one that people have.
test('both games can be won in Firefox', async () => {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr') ?? findOnPath('firefox')
  if (!executablePath) throw new Error('No Firefox was found. Install one, or name it in FIREFOX_PATH.')
  await run(installed('vite8'), 'vite build plain --config vite.config.js --outDir firefox')

  const browser = await launch({ browser: 'firefox', executablePath, timeout: PATIENCE_MS })
  const server = await startStatic(installed('vite8/plain/firefox'))
  try {
    const page = await browser.newPage()
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(String(error)))
    page.on('console', (message) => ['error', 'warn'].includes(message.type()) && errors.push(message.text()))
    page.setDefaultTimeout(PATIENCE_MS)
    await page.setViewport({ width: 850, height: 560 })
    await page.goto(server.url)

    await fillSudoku(page, 1)
    await page.locator(`${SUDOKU} [data-value="0"]`).click()
    await page.waitForSelector('[data-keypad]:popover-open')
    await page.screenshot({ path: test.info().outputPath('firefox.png') })
    await winBoth(page)
    expect(errors).toEqual([])
  } finally {
    server.stop()
    await browser.close()
  }
})
