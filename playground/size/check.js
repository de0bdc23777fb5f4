// Checks the download budgets against the built packages. `--files` lists what was counted.
import { chromium } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { launchOptions } from '../e2e/support/chromium.js'
import { buildHost, bundleFromCore, VUE_PATH } from './build-host.js'
import { requestsUntilMove } from './first-move.js'

/** In bytes of gzip. */
const BUDGETS = { SudokuWidget: 40_000, SlidingPuzzleWidget: 28_000, isSolvable: 1500 }
const LOCALES = ['en', 'zh-CN', 'zh-TW', 'ja']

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
  for (const widget of ['SudokuWidget', 'SlidingPuzzleWidget']) {
    const root = await buildHost(widget)
    for (const locale of LOCALES) {
      const files = (await requestsUntilMove(browser, root, widget, locale))
        .filter((path) => /\.(js|css)$/.test(path) && path !== VUE_PATH)
        .map((path) => ({ path, bytes: gzipped(readFileSync(join(root, 'dist', path))) }))
      const total = files.reduce((sum, { bytes }) => sum + bytes, 0)
      report(`${widget}, ${locale}`, total, BUDGETS[widget])
      if (process.argv.includes('--files'))
        for (const { path, bytes } of files) console.log(`  ${kB(bytes)} ${path}`)
    }
  }
} finally {
  await browser.close()
}
report('isSolvable', gzipped(await bundleFromCore('isSolvable')), BUDGETS.isSolvable)
