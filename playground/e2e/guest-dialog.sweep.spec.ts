// The dialog of a launcher or a hub, among the host's own layers.
import { endAnimations } from './support/animations.js'
import { Card } from './support/card.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

const DIALOG = 'dialog[open]'

async function visit(page, query) {
  await page.goto(`/e2e/host/element-plus.html?in=${query}`)
  await expect(page.locator('[data-puzzle]')).toBeVisible()
  await endAnimations(page)
}

async function launchIn(page, around) {
  await visit(page, around)
  await page.locator('[data-action=launch]').click()
  const game = new SudokuCard(page.locator(`${DIALOG} [data-puzzle]`))
  await game.expectState('ready')
  await game.expectFocusInside()
  return game
}

const setState = (page, changes) =>
  page.evaluate((given) => void Object.assign(window.host.state, given), changes)
const coversSideBar = (page) =>
  page.evaluate(() => !!document.elementFromPoint(100, 300).querySelector('dialog'))

for (const around of ['page', 'transform', 'stack', 'dialog', 'moved dialog']) {
  test(`in a ${around}, it covers the page, and what opens later covers it`, async ({ page }) => {
    const game = await launchIn(page, around)
    await expect(page.locator(DIALOG)).toBeInViewport({ ratio: 1 })
    expect(await coversSideBar(page)).toBe(true)

    await setState(page, { isAsking: true })
    const asking = page.getByRole('dialog', { name: 'Asking' })
    await asking.getByLabel('Answer').click()
    await page.keyboard.type('yes')
    await expect(asking.getByLabel('Answer')).toHaveValue('yes')
    await page.keyboard.press('Escape')
    await expect(asking).toBeHidden()
    await game.expectFocusInside()
    expect(await coversSideBar(page)).toBe(true)

    await page.evaluate(() => window.host.toast())
    await page.locator('.el-message__closeBtn').click()
    await expect(page.locator('.el-message')).toHaveCount(0)
    await game.pick((await game.answers())[0])
    await game.expectState('playing')
  })
}

for (const around of ['page', 'dialog']) {
  test(`in a ${around}, a toast that is already showing stays on top`, async ({ page }) => {
    await visit(page, around)
    await page.evaluate(() => window.host.toast())
    await endAnimations(page)
    await page.locator('[data-action=launch]').click()
    await expect(page.locator(`${DIALOG} [data-state=ready]`)).toBeVisible()
    expect(await coversSideBar(page)).toBe(true)
    await page.locator('.el-message__closeBtn').click()
    await expect(page.locator('.el-message')).toHaveCount(0)
    await expect(page.locator(DIALOG)).toBeVisible()
  })
}

test('a key with the focus nowhere counts in the game, unless the host covers it', async ({ page }) => {
  const game = await launchIn(page, 'page')
  const [first] = await game.answers()
  await game.cell(first.cell).click()
  await page.evaluate(() => {
    document.activeElement.blur()
    document.body.insertAdjacentHTML(
      'beforeend',
      '<div id="mask" style="position: fixed; inset: 0; z-index: 3000"></div>',
    )
  })
  await page.keyboard.press(String(first.digit))
  await page.keyboard.press('Escape')
  await game.expectState('ready')

  await page.locator('#mask').evaluate((mask) => mask.remove())
  await page.keyboard.press(String(first.digit))
  await game.expectState('playing')
  await expect(game.cell(first.cell)).toBeFocused()
})

test('it escapes a dialog that clips it, and gives way to the next', async ({ page }) => {
  const game = await launchIn(page, 'clipped dialog')
  expect(await coversSideBar(page)).toBe(true)
  await setState(page, { isAsking: true })
  await page.getByLabel('Answer').click()
  await page.keyboard.press('Escape')
  await game.expectFocusInside()
  expect(await coversSideBar(page)).toBe(true)
})

test('moved out of its card, it keeps the card’s accent and follows dark mode', async ({ page }) => {
  const game = await launchIn(page, 'transform')
  await expect(page.locator(`body > * > ${DIALOG}`)).toBeVisible()
  await expect(game.root).toHaveCSS('--_pw-host-accent', 'rgb(114, 46, 209)')
  await page.evaluate(() => document.documentElement.classList.add('dark'))
  await expect(game.root).toHaveAttribute('data-scheme', 'dark')
  await page.evaluate(() => document.documentElement.classList.remove('dark'))
  await expect(game.root).toHaveAttribute('data-scheme', 'light')
})

test('it leaves a card that gets a transform while it is open', async ({ page }) => {
  const game = await launchIn(page, 'page')
  await page.addStyleTag({ content: 'main > div { transform: translateY(-2px) }' })
  await expect.poll(() => coversSideBar(page)).toBe(true)
  await game.expectFocusInside()
})

test('inside a host’s dialog, Tab goes round in it, and Escape closes it alone', async ({ page }) => {
  const game = await launchIn(page, 'dialog')
  for (const key of ['Tab', 'Shift+Tab']) {
    const stops = []
    do {
      await page.keyboard.press(key)
      stops.push(
        await page.locator(`${DIALOG} :focus`).evaluate(({ dataset, role }) => dataset.action ?? role),
      )
    } while (stops.at(-1) !== 'gridcell' && stops.length < 20)
    expect(stops).toEqual(expect.arrayContaining(['dismiss', 'menu', 'gridcell']))
  }
  await game.press('Escape')
  await expect(page.locator(DIALOG)).toHaveCount(0)
  await endAnimations(page)
  await expect(page.locator('[data-action=launch]')).toBeFocused()
  expect(await page.evaluate(() => window.host.state.isAround)).toBe(true)
})

for (const around of ['dialog', 'drawer', 'transform']) {
  test(`it closes with the ${around} around it, and so does a full screen`, async ({ page }) => {
    await launchIn(page, around)
    await setState(page, { isAround: false })
    await expect(page.locator(DIALOG)).toHaveCount(0)

    await visit(page, `${around}&widget`)
    const card = new Card(page.locator('[data-puzzle]'))
    await card.expectState('ready')
    if ((await card.button('fullscreen').count()) === 0) await card.click('menu')
    await card.click('fullscreen')
    await expect(page.locator(':fullscreen')).toHaveCount(1)
    await setState(page, { isAround: false })
    await expect(page.locator(':fullscreen, [data-fullscreen]')).toHaveCount(0)
  })
}

test('it fits a zoomed page', async ({ host, page }) => {
  await page.setViewportSize({ width: 1366, height: 700 })
  await host.open({ is: 'PuzzleLauncher' })
  await page.addStyleTag({ content: 'body { zoom: 1.25 }' })
  await page.locator('[data-action=launch]').click()
  await expect(page.locator(`${DIALOG} [data-state=ready]`)).toBeInViewport({ ratio: 1 })
  await expect(page.locator('[data-action=dismiss]')).toBeInViewport({ ratio: 1 })
})
