import { heard, joined, wrapInForm } from './support/host-form.js'
import { GAP_IN_CORNER, TWO_BLANKS } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { TOURS, walk } from './support/tours.js'

declare global {
  interface Window {
    /** Text that was written to a node after translation had taken it out of the page. */
    lostText: string[]
  }
}

/** Does to the page what Chrome's translation does, as text appears, but leaves the words as they are. */
function translatePage(): void {
  window.lostText = []
  const replaced = new MutationObserver((changes) =>
    window.lostText.push(...changes.map(({ target }) => target.nodeValue ?? '')),
  )
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('#app :not(font, option, textarea)')) {
      if (element.closest('[translate=no]')) continue
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text) || !node.data.trim()) continue
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }))
        replaced.observe(node, { characterData: true })
      }
    }
  }).observe(document, { childList: true, characterData: true, subtree: true })
}

test.beforeEach(({ page }) => page.addInitScript(translatePage))

test('counters and errors go on changing, and digits are left alone @sweep', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await expect(sliding.counter.locator('font').first()).toHaveText('0 moves')
  await sliding.slide(15, 14)
  await expect(sliding.counter).toContainText('2 moves')

  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS, maxMistakes: 3, keypad: 'docked' })
  await sudoku.enter({ cell: 0, digit: 3 })
  await expect(sudoku.mistakes).toContainText('1/3')
  // On large boards they are letters, and "A" is a word.
  await expect(sudoku.root.locator('[role=grid] font, [data-digit] font')).toHaveCount(0)
  for (const keypad of ['sideways', 'upwards']) {
    await host.setProps({ keypad })
    await expect(sudoku.alert).toContainText(keypad)
  }
})

// The two hazards do not touch each other, so they share a walk.
for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: no text goes stale in a translated page, and nothing joins or reaches a host's form @sweep`, async ({
    host,
    page,
  }) => {
    await page.addInitScript(wrapInForm)
    await walk(tour, host, async () => {
      expect(await page.evaluate(() => window.lostText), 'stale text').toEqual([])
      expect([...(await joined(page)), ...(await heard(page))], 'in the form').toEqual([])
    })
  })
}
