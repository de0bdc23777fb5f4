import { solveSliding, solveSudoku } from '@puzzle-widgets/core'

/** What Playwright's page and Puppeteer's have in common. */
interface AnyPage {
  locator(selector: string): { click(): Promise<void> }
  waitForSelector(selector: string): Promise<unknown>
  evaluate(script: string): Promise<unknown>
}

export const SUDOKU = '[data-puzzle=sudoku]'
export const SLIDING = '[data-puzzle=sliding]'

export async function readBoard(page: AnyPage, game: string): Promise<number[][]> {
  await page.waitForSelector(`${game}:is([data-state=ready], [data-state=playing])`)
  return (await page.evaluate(`[...document.querySelectorAll('${game} [role=row]')].map(
    (row) => [...row.querySelectorAll('[role=gridcell]')].map((cell) => Number(cell.dataset.value)))`)) as number[][]
}

/** Hints come from code that loads late and runs in a worker, which is what hosts tend to break. */
export async function takeHint(page: AnyPage, game: string): Promise<void> {
  await page.locator(`${game} [data-action=hint]`).click()
  await page.waitForSelector(`${game} [data-hint]`)
}

/** Fills the first empty cells from the floating keypad. */
export async function fillSudoku(page: AnyPage, count = Infinity): Promise<void> {
  const rows = await readBoard(page, SUDOKU)
  const solution = solveSudoku(rows).solution ?? []
  const empty = rows.flat().flatMap((digit, cell) => (digit ? [] : cell))
  for (const cell of empty.slice(0, count)) {
    const [row, column] = [Math.floor(cell / rows.length) + 1, (cell % rows.length) + 1]
    await page.locator(`${SUDOKU} [role=row]:nth-child(${row}) > :nth-child(${column})`).click()
    await page.locator(`${SUDOKU} [data-digit="${solution[cell]}"]`).click()
  }
}

async function winSudoku(page: AnyPage): Promise<void> {
  await readBoard(page, SUDOKU)
  await takeHint(page, SUDOKU)
  await fillSudoku(page)
  await page.waitForSelector(`${SUDOKU}[data-state=won]`)
}

export async function slideIntoOrder(page: AnyPage): Promise<void> {
  const rows = await readBoard(page, SLIDING)
  const puzzle = { rows: rows.length, cols: rows[0].length, tiles: rows.flat() }
  for (const tile of solveSliding(puzzle, { effort: 'best' }).moves) {
    await page.locator(`${SLIDING} [data-value="${tile}"]`).click()
  }
}

export async function winSliding(page: AnyPage): Promise<void> {
  await readBoard(page, SLIDING)
  await takeHint(page, SLIDING)
  await slideIntoOrder(page)
  await page.waitForSelector(`${SLIDING}[data-state=won]`)
}

export async function winBoth(page: AnyPage): Promise<void> {
  await winSudoku(page)
  await winSliding(page)
}
