import { solveSudoku, type Candidate, type Sudoku, type SudokuVariant } from '@puzzle-widgets/core'
import { Card } from './card.js'

/** Digits above 9 are letters. */
const keyFor = (digit: number): string => digit.toString(17)

export class SudokuCard extends Card {
  get keypad() {
    return this.root.locator('[data-keypad]')
  }

  get mistakes() {
    return this.root.locator('[data-mistakes]')
  }

  key(digit: number) {
    return this.keypad.locator(`[data-digit="${digit}"]`)
  }

  /** The givens on show. */
  async puzzle(variant: SudokuVariant = 'classic'): Promise<Sudoku> {
    const cells = await this.cells.evaluateAll((all) =>
      all.map((cell) => (cell.hasAttribute('data-given') ? Number(cell.dataset.value) : 0)),
    )
    return { size: Math.sqrt(cells.length) as Sudoku['size'], variant, cells }
  }

  /** The right digit for every cell that is still empty. */
  async answers(variant?: SudokuVariant): Promise<Candidate[]> {
    const { solution } = solveSudoku(await this.puzzle(variant))
    const values = await this.values()
    return (solution ?? []).flatMap((digit, cell) => (values[cell] ? [] : [{ cell, digit }]))
  }

  /** By pointer, through the keypad. */
  async pick({ cell, digit }: Candidate): Promise<void> {
    await this.cell(cell).click()
    await this.key(digit).click()
  }

  async pressAt(cell: number, ...keys: string[]): Promise<void> {
    await this.cell(cell).focus()
    await this.press(...keys)
  }

  /** By keyboard. */
  async enter(...entries: Candidate[]): Promise<void> {
    for (const { cell, digit } of entries) await this.pressAt(cell, keyFor(digit))
  }

  async note(...notes: Candidate[]): Promise<void> {
    for (const { cell, digit } of notes) await this.pressAt(cell, `Shift+Digit${digit}`)
  }

  async win(variant?: SudokuVariant): Promise<void> {
    await this.enter(...(await this.answers(variant)))
    await this.expectState('won')
  }
}
