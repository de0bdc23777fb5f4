// What the cards ask of a host's store. Each load is a real one, so nothing that a page remembers can hide it.
import { solveSudoku } from '@puzzle-widgets/core'
import { setTimeout as sleep } from 'node:timers/promises'
import { expectSudokuWins, pastResults } from './past-results.js'

const COUNTS = [100, 10_000]
const USER = 'admin'
const QUIET_MS = 3000
const LONGEST_STEP_MS = 60_000
const MOVES_SO_FAR = 20

const SUDOKU = { is: 'SudokuWidget', seed: 'bench' }
const LAUNCHER = { is: 'PuzzleLauncher', daily: true }
const HOMEPAGE = [SUDOKU, { is: 'SlidingPuzzleWidget', seed: 'bench' }, LAUNCHER]

/** The manual's backend, which notes the size of each request and its answer. */
function createBackend(count) {
  const rows = new Map(pastResults(count).map(({ key, value }) => [`user:${USER}/${key}`, value]))
  const operations = {
    list: ({ prefix }) =>
      [...rows].filter(([key]) => key.startsWith(prefix)).map(([key, value]) => ({ key, value })),
    set: ({ entries }) => entries.forEach(({ key, value }) => rows.set(key, value)),
    delete: ({ keys }) => keys.forEach((key) => rows.delete(key)),
  }
  const requests = []
  function answer(operation, body) {
    const json = JSON.stringify(operations[operation](JSON.parse(body)) ?? null)
    requests.push({ operation, bytes: Buffer.byteLength(body + json), at: Date.now() })
    return json
  }
  return { requests, answer }
}

/** Runs in the page. The store is frozen so that Vue hands it on as it is. */
function mount({ widgets, userId }) {
  const call = async (operation, input) => JSON.parse(await window.backend(operation, JSON.stringify(input)))
  const store = Object.freeze({
    list: (prefix) => call('list', { prefix }),
    set: (key, value) => call('set', { entries: [{ key, value }] }),
    setMany: (entries) => call('set', { entries }),
    delete: (keys) => call('delete', { keys }),
  })
  window.host.widgets.push(...widgets.map((widget) => ({ ...widget, userId, store })))
}

async function load(page, ...widgets) {
  await page.goto('/e2e/host/index.html')
  await page.evaluate(mount, { widgets, userId: USER })
  await page
    .locator('[data-puzzle]:not([data-state=loading])')
    .nth(widgets.length - 1)
    .waitFor()
  if (widgets.includes(LAUNCHER)) await page.getByText(/\d-day streak/).waitFor()
}

/** Enters right digits: this many, or if it is negative, all but this many. */
async function enter(page, count = Infinity) {
  const cells = page.locator('[data-puzzle=sudoku] [role=gridcell]')
  const values = await cells.evaluateAll((all) => all.map((cell) => Number(cell.dataset.value)))
  const { solution } = solveSudoku(values.join(''))
  for (const cell of [...values.keys()].filter((index) => !values[index]).slice(0, count))
    await cells.nth(cell).press(String(solution[cell]))
}

async function win(page) {
  await enter(page)
  await page.locator('[data-state=won] [data-action=again]').waitFor()
}

/** A headless page never loses the focus by itself. */
const tellWindow = (page, type) => page.evaluate((name) => window.dispatchEvent(new Event(name)), type)

async function measure(page, count) {
  const { requests, answer } = createBackend(count)
  await page.exposeFunction('backend', answer)
  const traffic = new Map()

  /** Gives the requests of some work, and those that follow it until the store has been left alone for a while. */
  async function settle(work) {
    requests.length = 0
    await work()
    const doneAt = Date.now()
    while (Date.now() < Math.max(doneAt, requests.at(-1)?.at ?? 0) + QUIET_MS) {
      if (Date.now() > doneAt + LONGEST_STEP_MS) throw new Error('The cards never stop asking the store.')
      await sleep(100)
    }
    return [...requests]
  }
  const step = async (name, work) => traffic.set(name, await settle(work))
  // What a page writes as it closes belongs to no load.
  const leave = () => settle(() => page.evaluate(() => void window.host.widgets.splice(0)))
  async function refocus(name) {
    await settle(() => tellWindow(page, 'blur'))
    await step(name, () => tellWindow(page, 'focus'))
  }

  await step('First visit: load the homepage', () => load(page, ...HOMEPAGE))
  await settle(() => enter(page, -1))
  await step('First visit: win', () => win(page))
  await page.locator('[data-action=again]').click()
  await page.locator('[data-puzzle=sudoku][data-state=ready]').waitFor()
  await enter(page, MOVES_SO_FAR)
  await leave()

  await step('Load a daily launcher', () => load(page, LAUNCHER))
  await leave()
  await step('Load the homepage', () => load(page, ...HOMEPAGE))
  await refocus('Refocus the homepage')
  await leave()
  await step('Load a Sudoku in play', () => load(page, SUDOKU))
  await page.locator('[data-state=playing]').waitFor()
  await settle(() => enter(page, 1))
  await step('Move', () => enter(page, 1))
  await refocus('Refocus the Sudoku')
  await settle(() => enter(page, -1))
  await step('Win', () => win(page))
  await leave()
  await step('Load the records', async () => {
    await load(page, { is: 'PuzzleRecords', game: 'sudoku' })
    await expectSudokuWins(page, count / 2 + 2)
  })
  await page.close()
  return traffic
}

function describe(requests) {
  const lists = requests.filter(({ operation }) => operation === 'list').length
  const bytes = requests.reduce((sum, request) => sum + request.bytes, 0)
  return `${requests.length} (${lists}), ${bytes.toLocaleString('en')} B`
}

export async function benchTraffic(open) {
  const blank = () => open({ is: 'SlidingPuzzleWidget', store: false })
  // Most of the time is spent waiting, and nothing here is timed.
  const cases = await Promise.all(COUNTS.map(async (count) => measure(await blank(), count)))
  console.log(
    `\nA host's store without \`subscribe\`: requests (lists among them), and JSON sent and received, until ${QUIET_MS / 1000} s pass without one.`,
  )
  console.log(
    `The homepage has both games and a daily launcher. The Sudoku in play has ${MOVES_SO_FAR} moves.`,
  )
  const rowOf = (name) =>
    Object.fromEntries(COUNTS.map((count, index) => [`${count} results`, describe(cases[index].get(name))]))
  console.table(Object.fromEntries([...cases[0].keys()].map((name) => [name, rowOf(name)])))
}
