import { preview } from 'vite'

/** One move with the mouse, as a new player would make it. */
const MOVES = {
  async SudokuWidget(page) {
    await page.locator('[role=gridcell][data-value="0"]').first().click()
    await page.locator('[data-keypad] [data-digit="1"]').click()
  },
  async SlidingPuzzleWidget(page) {
    const cells = page.locator('[role=gridcell]')
    const gap = await cells.evaluateAll((all) => all.findIndex((cell) => cell.dataset.value === '0'))
    await cells.nth(gap % 4 ? gap - 1 : gap + 1).click()
  },
}

/** The paths that a built host is asked for, by its page or its workers, until a first move has been made. */
export async function requestsUntilMove(browser, root, widget, locale) {
  const paths = new Set()
  const record = (request, _, next) => {
    paths.add(request.url)
    next()
  }
  const server = await preview({
    root,
    configFile: false,
    logLevel: 'warn',
    preview: { host: '127.0.0.1', port: 0 },
    plugins: [{ name: 'record', configurePreviewServer: ({ middlewares }) => void middlewares.use(record) }],
  })
  const page = await browser.newPage({ locale })
  try {
    await page.goto(server.resolvedUrls.local[0])
    await page.locator(`[data-state=ready][lang=${locale}]`).waitFor()
    await MOVES[widget](page)
    await page.locator('[data-state=playing]').waitFor()
    return [...paths]
  } finally {
    await page.close()
    await server.close()
  }
}
