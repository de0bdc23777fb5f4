import { expect, type Locator } from '@playwright/test'

/** What every widget has, found by its public DOM hooks. */
export class Card {
  readonly board: Locator
  readonly cells: Locator
  readonly status: Locator
  readonly alert: Locator
  readonly timer: Locator
  readonly panel: Locator

  constructor(readonly root: Locator) {
    this.board = root.locator('[role=grid]')
    this.cells = root.locator('[role=gridcell]')
    this.status = root.locator('[role=status]')
    this.alert = root.locator('[role=alert]')
    this.timer = root.locator('[role=timer]')
    this.panel = root.locator('[role=dialog]')
  }

  cell(index: number): Locator {
    return this.cells.nth(index)
  }

  button(action: string): Locator {
    return this.root.locator(`[data-action="${action}"]`)
  }

  /** Clicks buttons by their `data-action`, one after another. */
  async click(...actions: string[]): Promise<void> {
    for (const action of actions) await this.button(action).click()
  }

  /** Clicks buttons of the open panel by their names. */
  async choose(...names: string[]): Promise<void> {
    for (const name of names) await this.panel.getByRole('button', { name, exact: true }).click()
  }

  /** Opens the menu, and goes on to "More" unless the item is in front. */
  async openMenuAt(action: string): Promise<void> {
    await this.click('menu')
    await expect(this.button('settings')).toBeVisible()
    if ((await this.button(action).count()) > 0) return
    await this.click('more')
    await expect(this.button('back')).toBeVisible()
  }

  async toggleSetting(name: string): Promise<void> {
    await this.click('menu', 'settings')
    await this.panel.getByRole('switch', { name }).click()
    await this.click('close')
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.root.page().keyboard.press(key)
  }

  /** Presses Tab until the target, or something in it, has the focus. */
  async tabTo(target = this.board): Promise<void> {
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((element) => element.matches(':focus-within'))) return
      await this.press('Tab')
    }
    throw new Error(`Tab does not lead to ${target}.`)
  }

  values(): Promise<number[]> {
    return this.cells.evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.value)))
  }

  /** The position of any game, as a screen reader gives it. */
  cellNames(): Promise<string[]> {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? cell.textContent))
  }

  /** The indexes of the cells that match a selector. */
  cellsMatching(selector: string): Promise<number[]> {
    return this.cells.evaluateAll(
      (cells, wanted) => cells.flatMap((cell, index) => (cell.matches(wanted) ? [index] : [])),
      selector,
    )
  }

  /** A figure of the result panel. */
  figure(label: string): Locator {
    return this.panel.locator(`dt:text-is("${label}") + dd`)
  }

  async expectState(state: string): Promise<void> {
    await expect(this.root).toHaveAttribute('data-state', state)
  }

  async expectValues(values: readonly number[]): Promise<void> {
    await expect.poll(() => this.values()).toEqual(values)
  }

  async expectCells(selector: string, cells: readonly number[]): Promise<void> {
    const inOrder = [...new Set(cells)].sort((a, b) => a - b)
    await expect.poll(() => this.cellsMatching(selector), `cells with ${selector}`).toEqual(inOrder)
  }

  async expectFocusInside(): Promise<void> {
    await expect.poll(() => this.root.evaluate((root) => root.matches(':focus-within'))).toBe(true)
  }
}

export async function boxOf(target: Locator) {
  const box = await target.boundingBox()
  if (!box) throw new Error(`${target} is not on show.`)
  return box
}

export async function centreOf(target: Locator) {
  const { x, y, width, height } = await boxOf(target)
  return { x: x + width / 2, y: y + height / 2 }
}
