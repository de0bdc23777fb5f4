import { preview } from 'vite'

/** Each goes up to a move with the mouse, as a new player would, and gives what is left to click. */
const MOVES = {
  async sudoku(page) {
    await page.locator('[role=gridcell][data-value="0"]').first().click()
    return page.locator('[data-keypad] [data-digit="1"]')
  },
  async sliding(page) {
    const cells = page.locator('[role=gridcell]')
    const gap = await cells.evaluateAll((all) => all.findIndex((cell) => cell.dataset.value === '0'))
    return cells.nth(gap % 4 ? gap - 1 : gap + 1)
  },
}

/** The paths that a built host is asked for, by its page or its workers, until a move can be made, or else until it shows. */
export async function requestsUntilMove(browser, root, { game, plays }, locale) {
  const paths = new Set()
  let isCounting = true
  // Whatever is not counted is refused, which proves that the move did not need it.
  const record = (request, response, next) => {
    if (!isCounting) return response.writeHead(503).end()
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
    if (!plays) {
      await page.locator(`[lang=${locale}] :is([role=gridcell], button)`).first().waitFor()
      return [...paths]
    }
    await page.locator(`[data-state=ready][lang=${locale}]`).waitFor()
    // Any other game has all of its input by now.
    if (!MOVES[game]) return [...paths]
    const target = await MOVES[game](page)
    await target.waitFor()
    isCounting = false
    await target.click()
    await page.locator('[data-state=playing]').waitFor()
    return [...paths]
  } finally {
    await page.close()
    await server.close()
  }
}
