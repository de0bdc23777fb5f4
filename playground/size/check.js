// Checks the download alarms against the built packages. `--files` lists what was counted.
import { chromium } from '@playwright/test'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { launchOptions } from '../e2e/support/chromium.js'
import { buildHost, bundleFromCore, VUE_PATH } from './build-host.js'
import { requestsUntilMove } from './first-move.js'

const PARTS = '@puzzle-widgets/vue/parts'

/** In bytes of gzip. A game that is built from the kit brings its solver and generator along. */
const ALARMS = {
  sudoku: 78_000,
  sliding: 61_000,
  otherGame: 73_000,
  tile: 37_000,
  board: 18_000,
  isSolvable: 1500,
}

/** `PuzzleGame` loads a game in a dozen files, which gzip less well than one, and shares them with the other games. */
const LOADED_BY_NAME = 7000

const inSource = (folder) => readdirSync(new URL(`../../packages/vue/src/${folder}`, import.meta.url))
const GAMES = inSource('games').filter((name) => !name.includes('.'))
const LOCALES = ['en', ...inSource('messages/translations').map((file) => file.replace('.ts', ''))]

/** A page that can open any game has each one's name in every language, its icon and its picture. */
const LIST_OF_GAMES = 1000 * GAMES.length

const card = (widget, game, props) => ({
  widget,
  game,
  props,
  alarm: (ALARMS[game] ?? ALARMS.otherGame) + (widget === 'PuzzleGame' ? LOADED_BY_NAME + LIST_OF_GAMES : 0),
  plays: true,
})

/** The boards are given text, which costs them the parser. */
const PAGES = {
  SudokuWidget: card('SudokuWidget', 'sudoku'),
  SlidingPuzzleWidget: card('SlidingPuzzleWidget', 'sliding'),
  ...Object.fromEntries(GAMES.map((game) => [`PuzzleGame-${game}`, card('PuzzleGame', game, { game })])),
  PuzzleLauncher: { widget: 'PuzzleLauncher', alarm: ALARMS.tile + LIST_OF_GAMES, props: { daily: true } },
  PuzzleHub: { widget: 'PuzzleHub', alarm: ALARMS.tile + LIST_OF_GAMES },
  SudokuBoard: {
    widget: 'SudokuBoard',
    game: 'sudoku',
    alarm: ALARMS.board,
    entry: PARTS,
    props: { puzzle: '..34341221434321' },
  },
  SlidingBoard: {
    widget: 'SlidingBoard',
    game: 'sliding',
    alarm: ALARMS.board,
    entry: PARTS,
    props: { puzzle: '1 2 3/4 5 6/0 7 8' },
  },
}

/** All that a game may add to a page that does not play it. */
const LIST_ENTRY = /\/(info|listing|settings|shapes|messages\/names|translations\/[\w-]+\.names)\.js$/

const gzipped = (content) => gzipSync(content, { level: 9 }).length
const kB = (bytes) => `${(bytes / 1000).toFixed(2)} kB`

function fail(message) {
  console.log(`  ${message}`)
  process.exitCode = 1
}

async function measure(browser, page, { root }, locale) {
  const files = (await requestsUntilMove(browser, root, page, locale))
    .filter((path) => /\.(js|css)$/.test(path) && path !== VUE_PATH)
    .map((path) => ({ path, bytes: gzipped(readFileSync(join(root, 'dist', path))) }))
  return { locale, files, total: files.reduce((sum, { bytes }) => sum + bytes, 0) }
}

function checkOtherGames(page, { modulesOf }, { files }) {
  const isOfAnother = (id) => GAMES.some((game) => game !== page.game && id.includes(`/dist/games/${game}/`))
  const strays = files
    .flatMap(({ path }) => modulesOf(path))
    .filter((id) => isOfAnother(id) && !LIST_ENTRY.test(id))
  if (strays.length > 0) fail(`It downloads code of another game: ${strays.join(', ')}`)
}

const browser = await chromium.launch(launchOptions())
try {
  for (const [name, page] of Object.entries(PAGES)) {
    const host = await buildHost(name, page)
    const loads = []
    for (const locale of LOCALES) loads.push(await measure(browser, page, host, locale))
    const largest = loads.reduce((most, load) => (load.total > most.total ? load : most))
    const sizes = `${kB(loads[0].total)}, or ${kB(largest.total)} in ${largest.locale}`
    console.log(`${name.padEnd(22)} ${sizes}, of ${kB(page.alarm)}. The build has ${host.fileCount} files.`)
    if (process.argv.includes('--files'))
      for (const { path, bytes } of largest.files) console.log(`  ${kB(bytes)} ${path}`)
    if (largest.total > page.alarm) fail('That is over its alarm.')
    checkOtherGames(page, host, largest)
  }
} finally {
  await browser.close()
}

const oneFunction = gzipped(await bundleFromCore('isSolvable'))
console.log(`${'isSolvable'.padEnd(22)} ${kB(oneFunction)}, of ${kB(ALARMS.isSolvable)}.`)
if (oneFunction > ALARMS.isSolvable) fail('That is over its alarm.')
