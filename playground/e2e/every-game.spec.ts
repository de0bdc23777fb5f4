// What only a browser shows of any game. Its states are also among the tours, for fit, axe and languages.
import { expectNoViolations } from './support/axe.js'
import { boxOf, type Card } from './support/card.js'
import { DRIVERS } from './support/games.js'
import { expect, test } from './support/test.js'

// Axe would measure colours in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } })

/** The names of the buttons that stick out of the card's sides. */
const buttonsOutside = ({ root }: Card) =>
  root.evaluate((card) => {
    const { left, right } = card.getBoundingClientRect()
    return [...card.querySelectorAll('button')].flatMap((button) => {
      const box = button.getBoundingClientRect()
      return box.width > 0 && (box.left < left || box.right > right)
        ? [button.ariaLabel ?? button.textContent]
        : []
    })
  })

for (const [name, { puzzle, moves, keys }] of Object.entries(DRIVERS)) {
  test(`${name}: it is paused and won by keyboard alone, and the focus goes on to the next`, async ({
    host,
    page,
  }) => {
    const card = await host.game(name, { puzzle })
    await card.tabTo()
    await expect(card.board.locator('[tabindex="0"]')).toBeFocused()
    await card.press(...keys[0])
    await card.expectState('playing')
    await expectNoViolations(page)

    const before = await card.cellNames()
    await card.press('p')
    await card.expectState('paused')
    await expect(card.board).toBeHidden()
    await card.press(...keys[1], 'Delete', 'Control+z')
    await card.button('menu').press('Enter')
    await expect(card.button('settings')).toBeVisible()
    await expect(card.board).toBeHidden()
    await card.press('Escape')
    await card.button('resume').press('Enter')
    await card.expectState('playing')
    expect(await card.cellNames()).toEqual(before)
    await card.expectFocusInside()

    await card.tabTo()
    await card.press(...keys[1])
    await card.expectState('won')
    await expect(card.panel).toBeFocused()
    await card.tabTo(card.button('again'))
    await card.press('Enter')
    await card.expectState('ready')
    await expect(card.board.locator(':focus')).toHaveCount(1)
  })

  test(`${name}: the cell that has the keyboard's focus shows it`, async ({ host }) => {
    const card = await host.game(name, { puzzle })
    const tabStop = card.board.locator('[tabindex="0"]')
    const unfocused = await tabStop.screenshot()
    await card.tabTo()
    await expect(tabStop).toBeFocused()
    expect((await tabStop.screenshot()).equals(unfocused)).toBe(false)
  })

  test(`${name}: the board is a square that fills the card, which keeps its size through a whole game @sweep`, async ({
    host,
  }) => {
    const card = await host.game(name, { puzzle })
    for (const width of [720, 333, 260]) {
      await host.setWidth(width)
      const board = await boxOf(card.board)
      expect((await boxOf(card.root)).width).toBe(width)
      expect(board.height).toBeCloseTo(board.width, 0)
      expect(board.width).toBeGreaterThan(width - 32)
      expect(await buttonsOutside(card)).toEqual([])
    }

    const atRest = await boxOf(card.root)
    const [start, finish] = moves.map((move) => () => move(card))
    const clicks = ['menu', 'level', 'close', 'new', 'cancel', 'menu', 'pause', 'resume']
    const badProp = () => host.setProps({ theme: 'sepia' })
    const win = () => finish().then(() => card.expectState('won'))
    for (const step of [start, ...clicks.map((action) => () => card.click(action)), win, badProp]) {
      await step()
      expect(await boxOf(card.root)).toEqual(atRest)
      expect(await buttonsOutside(card)).toEqual([])
    }
  })
}
