// Checks the download budgets against the built packages. `--files` lists what was counted.
import { chromium } from '@playwright/test'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { launchOptions } from '../e2e/support/chromium.js'
import { buildHost, bundleFromCore, VUE_PATH } from './build-host.js'
import { requestsUntilMove } from './first-move.js'

const PARTS = '@puzzle-widgets/vue/parts'

/** Budgets are in bytes of gzip. The boards are given text, which costs them the parser. */
const PAGES = {
  SudokuWidget: { budget: 55_000 },
  SlidingPuzzleWidget: { budget: 40_000 },
  PuzzleLauncher: { budget: 20_000, props: { daily: true } },
  SudokuBoard: { budget: 12_000, entry: PARTS, props: { puzzle: '..34341221434321' } },
  SlidingBoard: { budget: 12_000, entry: PARTS, props: { puzzle: '1 2 3/4 5 6/0 7 8' } },
}
const IS_SOLVABLE_BUDGET = 1500
const LOCALES = readdirSync(new URL('../../packages/vue/src/locales', import.meta.url)).map((file) =>
  file.replace('.ts', ''),
)

const gzipped = (content) => gzipSync(content, { level: 9 }).length
const kB = (bytes) => `${(bytes / 1000).toFixed(2)} kB`

function report(label, bytes, budget) {
  console.log(
    `${label.padEnd(28)} ${kB(bytes).padStart(9)} of ${kB(budget)}${bytes > budget ? '  OVER' : ''}`,
  )
  if (bytes > budget) process.exitCode = 1
}

const browser = await chromium.launch(launchOptions())
try {
  for (const [widget, page] of Object.entries(PAGES)) {
    const root = await buildHost(widget, page)
    for (const locale of LOCALES) {
      const files = (await requestsUntilMove(browser, root, widget, locale))
        .filter((path) => /\.(js|css)$/.test(path) && path !== VUE_PATH)
        .map((path) => ({ path, bytes: gzipped(readFileSync(join(root, 'dist', path))) }))
      const total = files.reduce((sum, { bytes }) => sum + bytes, 0)
      report(`${widget}, ${locale}`, total, page.budget)
      if (process.argv.includes('--files'))
        for (const { path, bytes } of files) console.log(`  ${kB(bytes)} ${path}`)
    }
  }
} finally {
  await browser.close()
}
report('isSolvable', gzipped(await bundleFromCore('isSolvable')), IS_SOLVABLE_BUDGET)
