import { computeAccessibleName } from 'dom-accessibility-api'
import { expect } from 'vitest'
import { textOf, type Locator } from './locator.js'
import * as user from './user.js'
import { eventually } from './waiting.js'

/** What every widget has, found by role and by its public DOM hooks. */
export class Card {
  constructor(readonly root: Locator) {
    const roles = { board: 'grid', cells: 'gridcell', status: 'status', alert: 'alert', timer: 'timer' }
    for (const [part, role] of Object.entries({ ...roles, panel: 'dialog' }))
      this[part] = root.locator(`[role=${role}]`)
  }

  cell = (index: number): Locator => this.cells.nth(index)
  button = (action: string): Locator => this.root.locator(`[data-action="${action}"]`)
  actions = (): string[] =>
    this.root
      .locator('[data-action]')
      .all()
      .map(({ dataset }) => dataset.action)
  values = (): number[] => this.cells.all().map((cell) => Number(cell.dataset.value))
  /** The position of any game, as a screen reader gives it. */
  cellNames = (): string[] => this.cells.all().map((cell) => computeAccessibleName(cell))

  /** The indexes of the cells that match a selector. */
  cellsMatching = (selector: string): number[] =>
    this.cells.all().flatMap((cell, index) => (cell.matches(selector) ? [index] : []))

  /** A figure of the result panel. */
  figure = (label: string): Locator =>
    this.panel.locator('dd').filter(label, (value) => textOf(value.previousElementSibling) === label)

  /** Clicks buttons by their `data-action`, one after another. */
  async click(...actions: string[]) {
    for (const button of actions.map(this.button)) await button.click()
  }

  /** Clicks buttons of the open panel by their names. */
  async choose(...names: string[]) {
    for (const name of names) await this.panel.getByRole('button', { name, exact: true }).click()
  }

  /** The card's actions, with those on both levels of its menu. */
  async allActions(): Promise<string[]> {
    await this.click('menu')
    await expect(this.button('settings')).toBePresent()
    const actions = this.actions()
    if (actions.includes('more')) {
      await this.click('more')
      await expect(this.button('back')).toBePresent()
      actions.push(...this.actions().filter((action) => !actions.includes(action)))
    }
    await this.click('close')
    return actions.filter((action) => action !== 'more' && action !== 'back')
  }

  async toggleSetting(name: string) {
    for (const control of [
      this.button('menu'),
      this.button('settings'),
      this.panel.getByRole('switch', { name }),
      this.button('close'),
    ])
      await control.click()
  }

  async press(...keys: string[]) {
    for (const key of keys) await user.press(key)
  }

  /** Goes to the board's one tab stop. */
  focusBoard = () => this.board.locator('[tabindex="0"]').focus()

  async chooseFile(content: BlobPart) {
    const input = await eventually(() => this.root.locator('input[type=file]').element)
    await user.chooseFile(input, new File([content], 'chosen'))
  }

  async dropFile(content: BlobPart) {
    const file = new File([content], 'dropped.txt')
    await user.drag('dragover', this.root.element, file)
    await expect(this.root).toHaveAttribute('data-dropping')
    await user.drag('drop', this.root.element, file)
  }

  expectState = (state: string) => expect(this.root).toHaveAttribute('data-state', state)
  expectValues = (values: readonly number[]) => eventually(() => expect(this.values()).toEqual(values))
  expectCellNames = (names: string[]) => eventually(() => expect(this.cellNames()).toEqual(names))
  expectFocusInside = () =>
    eventually(() => expect(this.root.element.contains(document.activeElement), 'has the focus').toBe(true))

  expectCells(selector: string, cells: readonly number[]) {
    const inOrder = [...new Set(cells)].sort((a, b) => a - b)
    return eventually(() => expect(this.cellsMatching(selector), `cells with ${selector}`).toEqual(inOrder))
  }
}
