import { boxOf } from './support/card.js'
import { positionNeeding } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const { puzzle, step } = positionNeeding('skyscraper')

test('a hint numbers the rows and columns within the card, and the board keeps its size', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle, style: 'width: 340px' })
  const [board, frame] = [await boxOf(card.board), await boxOf(card.root)]
  await card.click('hint', 'continue')
  const labels = card.board.locator('.pw-hint-labels text')
  await expect(labels).toHaveCount(18)
  expect(await boxOf(card.board)).toEqual(board)
  const [column, row] = [await boxOf(labels.nth(0)), await boxOf(labels.nth(1))]
  expect(column.y + column.height / 2).toBeLessThan(board.y)
  expect(row.x + row.width).toBeLessThan(board.x)
  expect(row.x).toBeGreaterThan(frame.x)
  await expect(card.button('enlarge')).toHaveCount(0)
})

test('pointing at a cell’s name marks the cell', async ({ host, page }) => {
  const card = await host.sudoku({ puzzle, style: 'width: 340px' })
  await card.click('hint', 'continue', 'walk')
  const { cell } = step.pattern.links[0].from
  const name = `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`
  await expect(card.status).toContainText(name)
  const spot = await card.status.evaluate((line, wanted) => {
    const letter = document.createRange()
    const start = line.textContent.indexOf(wanted)
    letter.setStart(line.firstChild as Node, start + 1)
    letter.setEnd(line.firstChild as Node, start + 2)
    const { x, y, height } = letter.getBoundingClientRect()
    return { x, y: y + height / 2 }
  }, name)
  const mark = card.board.locator('.pw-pointed')
  await page.mouse.move(spot.x, spot.y)
  await expect(mark).toHaveCount(1)
  const [marked, meant] = [await boxOf(mark), await boxOf(card.cell(cell))]
  expect(Math.hypot(marked.x - meant.x, marked.y - meant.y)).toBeLessThan(meant.width / 4)
  await page.mouse.move(0, 0)
  await expect(mark).toHaveCount(0)
})

test('a card too small for candidates offers full screen, and the hint stays @sweep', async ({ host }) => {
  const card = await host.sudoku({ puzzle, style: 'width: 260px' })
  await card.click('hint', 'enlarge')
  await expect.poll(async () => (await boxOf(card.board)).width).toBeGreaterThan(450)
  await expect(card.button('enlarge')).toHaveCount(0)
  await card.click('continue')
  await expect(card.status).toContainText('Skyscraper:')
})

test('a tall card gives its spare height to the hint, whose legend is off the board @sweep', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle, style: 'width: 300px; height: 560px' })
  const board = await boxOf(card.board)
  await card.click('hint', 'continue')
  const legend = card.root.locator('.pw-legend')
  await expect(legend).toBeInViewport({ ratio: 1 })
  expect((await boxOf(legend)).y).toBeGreaterThan(board.y + board.height)
  expect(await boxOf(card.board)).toEqual(board)
})

test('a sentence that is too long for its line unfolds, and the card and board keep their sizes @sweep', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle, style: 'width: 300px' })
  const words = card.root.locator('.pw-words')
  const hiddenPx = () => words.evaluate((line) => line.scrollHeight - line.clientHeight)
  const boxes = () => Promise.all([card.root, card.board].map(boxOf))
  const before = await boxes()
  await card.click('hint', 'continue')
  await expect.poll(hiddenPx).toBeGreaterThan(10)
  await card.click('read-on')
  await expect.poll(hiddenPx).toBeLessThan(2)
  expect(await boxes()).toEqual(before)
  await card.press('Escape')
  await expect(card.button('hint')).toBeVisible()
})

test('on a phone, the names of sets are legible and clear of the candidates @sweep', async ({ host }) => {
  const card = await host.sudoku({ seed: 'a2', style: 'width: 340px' })
  await card.click('menu', 'more', 'practice')
  await card.choose('Simple colouring')
  await expect(card.status).toContainText('find the move', { timeout: 60_000 })
  await card.click('hint', 'continue')
  await expect(card.board.locator('.pw-set text')).toHaveCount(
    await card.board.locator('.pw-set rect').count(),
  )
  const badges = await card.board.evaluate((board) => {
    const notes = [...board.querySelectorAll('.pw-notes > span')].map((note) => note.getBoundingClientRect())
    return [...board.querySelectorAll<SVGTextElement>('.pw-set text')].map((text) => {
      const { a: scale, e: x, f: y } = text.getScreenCTM() as DOMMatrix
      const distances = notes.map((note) =>
        Math.hypot(note.x + note.width / 2 - x, note.y + note.height / 2 - y),
      )
      return { size: parseFloat(getComputedStyle(text).fontSize) * scale, nearest: Math.min(...distances) }
    })
  })
  expect(badges.length).toBeGreaterThan(3)
  expect(badges.filter(({ size, nearest }) => size < 10.5 || nearest < 10)).toEqual([])
})
