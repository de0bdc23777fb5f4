// The clock of a board that something else lies over.
import type { Locator, Page } from '@playwright/test'
import { endAnimations } from './support/animations.js'
import { boxOf, Card } from './support/card.js'
import { freezeTime, nextFrame, startWatched } from './support/clock.js'
import { SHORT_GAMES } from './support/games.js'
import { CLASSIC, TWO_BLANKS, TWO_SLIDES } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'

const SLIDING = { is: 'SlidingPuzzleWidget', puzzle: TWO_SLIDES }
const FILL = 'position: fixed; inset: 0; z-index: 9'
const SHEET = `<div style="${FILL}; background: white"></div>`
const SCRIM = `<div style="${FILL}; background: #0008"></div>`

test.beforeEach(({ page }) => freezeTime(page))

async function spend(page: Page, seconds: number): Promise<void> {
  await endAnimations(page)
  await nextFrame(page)
  await page.clock.runFor(seconds * 1000)
}

interface Cover {
  html: string
  /** It is in a custom element's shadow root. */
  shadow?: ShadowRootMode
  /** It takes the focus from the board. */
  focus?: boolean
  /** Where it is mounted, if not in the page's body. */
  parent?: Locator
}

/** Gives the whole seconds that the clock gained in ten under a cover. A dialog is opened as a modal. */
async function secondsUnder(card: Card, { parent, ...cover }: Cover): Promise<number> {
  const page = card.root.page()
  const read = async () => {
    const [minutes, seconds] = (await card.timer.innerText()).split(':').map(Number)
    return minutes * 60 + seconds
  }
  await card.cell(0).focus()
  const holder = await (parent ?? page.locator('body')).evaluateHandle((parent, { html, shadow, focus }) => {
    const holder = parent.appendChild(document.createElement('div'))
    const inside = shadow ? holder.attachShadow({ mode: shadow }) : holder
    inside.innerHTML = html
    inside.querySelector('dialog')?.showModal()
    if (focus) document.getElementById('host-field')?.focus()
    return holder
  }, cover)
  // A cover that sends no event is found within a second.
  await spend(page, 1)
  const before = await read()
  await spend(page, 10)
  const gained = (await read()) - before
  await holder.evaluate((holder) => holder.remove())
  await spend(page, 1)
  return gained
}

test('the clock stops under the launcher’s dialog', async ({ host, page }) => {
  await host.open(SLIDING, { is: 'PuzzleLauncher', puzzle: TWO_BLANKS })
  const [sliding, launcher] = [new SlidingCard(host.root(0)), new Card(host.root(1))]
  await startWatched(page, () => sliding.push(7))
  await spend(page, 3)
  await launcher.click('launch')
  await expect(launcher.board).toBeVisible()
  await spend(page, 25)
  await launcher.click('dismiss')
  await spend(page, 2)
  await expect(sliding.timer).toHaveText('00:05')
})

for (const isRefused of [false, true]) {
  test(`only the card that fills the ${isRefused ? 'window' : 'screen'} keeps its clock running @sweep`, async ({
    host,
    page,
  }) => {
    await host.open(SLIDING, { ...SLIDING, saveKey: 'other' })
    if (isRefused)
      await page.evaluate(
        () => void (Element.prototype.requestFullscreen = () => Promise.reject(new Error())),
      )
    const [under, over] = [0, 1].map((index) => new SlidingCard(host.root(index)))
    // Both must be in view.
    await page.addStyleTag({ content: '#app { display: flex } #app > * { flex: 1 }' })
    for (const card of [under, over]) await startWatched(page, () => card.push(7))
    await spend(page, 3)
    await over.click('fullscreen')
    await expect(over.root.and(page.locator(isRefused ? ':popover-open' : ':fullscreen'))).toBeVisible()
    await spend(page, 25)
    await expect(under.timer).toHaveText('00:03')
    await over.click('fullscreen')
    // The browser leaves its own full screen some time after the card has asked.
    await expect(page.locator('[data-fullscreen], :fullscreen')).toHaveCount(0)
    await spend(page, 3)
    await expect(over.timer).toHaveText('00:31')
    await expect(under.timer).toHaveText('00:06')
  })
}

test('the clock stops under whatever keeps the player from seeing or using the board', async ({
  host,
  page,
}) => {
  const { card, start } = await SHORT_GAMES.sliding(host)
  await startWatched(page, start)
  const covers: Record<string, Cover> = {
    'a modal dialog': { html: '<dialog>Sure?</dialog>' },
    'a modal dialog in a closed shadow root': { html: '<dialog>Sure?</dialog>', shadow: 'closed' },
    'a modal dialog in a slot': { html: '<dialog>Sure?</dialog>', parent: card.root.locator('.pw-toolbar') },
    'a scrim that takes the focus': { html: SCRIM, focus: true },
    'an opaque sheet': { html: SHEET },
    'an opaque sheet in a shadow root': { html: SHEET, shadow: 'open' },
  }
  for (const [name, cover] of Object.entries(covers)) expect(await secondsUnder(card, cover), name).toBe(0)
  expect(await secondsUnder(card, { html: '' }), 'nothing').toBe(10)
})

test('the clock runs while the player can see and use the board', async ({ host, page }) => {
  const { card, start } = await SHORT_GAMES.sliding(host)
  await startWatched(page, start)
  const { x, y, width, height } = await boxOf(card.board)
  const toast = `position: fixed; z-index: 9; background: white; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height * 0.8}px`
  const covers: Record<string, Cover> = {
    'a toast over most of it': { html: `<div style="${toast}"></div>`, focus: true },
    'a clear layer': { html: `<div style="${FILL}"></div>`, focus: true },
    'a sheet that has faded out': { html: `<div style="${FILL}; opacity: 0">${SHEET}</div>`, focus: true },
    'a watermark': { html: `<div style="pointer-events: none">${SCRIM}</div>`, focus: true },
    'a scrim that leaves it the keys': { html: SCRIM },
    'such a scrim in oklch': { html: `<div style="${FILL}; background: oklch(0 0 0 / 0.5)"></div>` },
    'a page without pointer events': { html: '<style>body { pointer-events: none }</style>' },
    'a zoomed page': { html: '<style>body { zoom: 0.5 }</style>', focus: true },
  }
  for (const [name, cover] of Object.entries(covers)) expect(await secondsUnder(card, cover), name).toBe(10)
})

test('the clock starts as soon as a cover goes, though no event tells of that', async ({ host, page }) => {
  const { card, start } = await SHORT_GAMES.sliding(host)
  await startWatched(page, start)
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), SHEET)
  await spend(page, 1)
  await spend(page, 10)
  await nextFrame(page)
  await page.evaluate(() => document.body.lastElementChild?.remove())
  await page.clock.runFor(500)
  await card.push(8)
  // One second until the cover was found, and half a second after it, less one quick check.
  expect(await host.events('complete')).toMatchObject([{ elapsed: 1300 }])
})

test('the card’s own keypad and panels do not stop its clock, wherever the focus is @sweep', async ({
  host,
  page,
}) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await startWatched(page, () => sudoku.enter({ cell: 2, digit: 4 }))
  await sudoku.cell(3).click()
  await page.addStyleTag({ content: '[data-keypad] { inset: 0 !important; width: auto !important }' })
  await spend(page, 5)
  await sudoku.press('Escape')
  await sudoku.click('menu')
  await expect(sudoku.panel).toBeVisible()
  await host.field.focus()
  await spend(page, 5)
  await expect(sudoku.timer).toHaveText('00:10')
})

test('a board in a host’s own card, in a shadow root, stops its clock under a dialog @sweep', async ({
  host,
  page,
}) => {
  await host.open({ is: 'OwnCard', sudoku: TWO_BLANKS, sliding: TWO_SLIDES })
  const sliding = new SlidingCard(page.locator('#sliding'))
  await expect(sliding.board).toBeVisible()
  await host.root().evaluate((card) => {
    const shadow = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' })
    shadow.adoptedStyleSheets = document.adoptedStyleSheets
    shadow.append(card)
  })
  await startWatched(page, () => sliding.push(7))
  await host.field.focus()
  await spend(page, 3)
  const dialog = await page.evaluateHandle(() => document.body.appendChild(document.createElement('dialog')))
  await dialog.evaluate((dialog) => dialog.showModal())
  await spend(page, 25)
  await dialog.evaluate((dialog) => dialog.close())
  await spend(page, 2)
  await sliding.push(8)
  expect(await host.events('complete')).toMatchObject([{ elapsed: 5000 }])
})
