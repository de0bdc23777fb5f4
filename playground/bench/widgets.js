// How much the widgets ask of the main thread and of their store, in Chromium. It measures the built playground.
import { chromium } from '@playwright/test'
import { existsSync } from 'node:fs'
import { cpus, loadavg } from 'node:os'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { preview } from 'vite'
import { launchOptions } from '../e2e/support/chromium.js'
import { benchDrags } from './drags.js'
import { benchRecords } from './records.js'
import { benchRestore } from './restore.js'
import { benchMoves } from './sliding-moves.js'
import { benchTraffic } from './store-traffic.js'
import { benchEntry } from './sudoku-entry.js'
import { benchSelection } from './sudoku-selection.js'
import { benchTasks } from './sudoku-tasks.js'

const PARTS = {
  tasks: benchTasks,
  records: benchRecords,
  moves: benchMoves,
  entry: benchEntry,
  selection: benchSelection,
  drags: benchDrags,
  traffic: benchTraffic,
  restore: benchRestore,
}

const names = Object.keys(PARTS)
const { only = names } = parseArgs({ options: { only: { type: 'string', multiple: true } } }).values
if (!only.every((name) => names.includes(name))) {
  console.error(`Usage: pnpm bench:browser [--only ${names.join('|')}]…`)
  process.exit(1)
}

if (!existsSync(new URL('../dist', import.meta.url))) {
  console.error('Nothing is built yet. Run: pnpm build && pnpm --filter playground build')
  process.exit(1)
}

const root = fileURLToPath(new URL('..', import.meta.url))
const port = Number(process.env.E2E_PORT ?? 0)
const server = await preview({ root, logLevel: 'warn', preview: { host: '127.0.0.1', port } })
const browser = await chromium.launch(launchOptions())

/**
 * A fresh page, with nothing cached or saved, that shows one widget. Its IndexedDB is in memory, as in a private
 * window, unless it is `onDisk`. Such a page has a browser of its own, which closes with `page.context()`.
 */
async function open(widget, { onDisk = false } = {}) {
  const baseURL = server.resolvedUrls.local[0]
  const profile = onDisk && (await chromium.launchPersistentContext('', { ...launchOptions(), baseURL }))
  const page = await (profile ? profile.newPage() : browser.newPage({ baseURL }))
  await page.goto(`/e2e/host/index.html?widgets=${encodeURIComponent(JSON.stringify([widget]))}`)
  await page.waitForSelector('[data-state=ready]')
  return page
}

try {
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
  )
  for (const name of only) await PARTS[name](open)
} finally {
  await browser.close()
  await server.close()
}
