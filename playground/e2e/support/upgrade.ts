// Steps of the tests that open what a release stored.
import { expect } from '@playwright/test'
import type { Card } from './card.js'
import { fixturePath } from './database.js'
import type { Host, Props } from './host.js'
import { digitsOf } from './puzzles.js'
import type { SudokuCard } from './sudoku-card.js'

export const expectDigits = (card: Card, rows: string) =>
  card.expectValues(digitsOf(rows.replaceAll(' ', '')))

/** A stopped clock shows the stored time, however slow the machine is. */
export async function resume(host: Host, card: Card, clock: string, index = 0): Promise<void> {
  await expect(card.timer).toHaveText(clock)
  await host.setProps({ paused: false }, index)
  await card.expectState('playing')
  await expect(card.alert).toHaveCount(0)
  expect(await host.events('error')).toEqual([])
}

export async function sudokuInPlay(
  host: Host,
  props: Props,
  clock: string,
  rows: string,
): Promise<SudokuCard> {
  const card = await host.sudoku({ ...props, paused: true })
  await resume(host, card, clock)
  await expectDigits(card, rows)
  return card
}

export async function expectFigures(records: Card, category: string, figures: Record<string, string>) {
  await records.root.getByRole('combobox').selectOption({ label: category })
  for (const [label, figure] of Object.entries(figures))
    await expect(records.root.locator(`dt:text-is("${label}") + dd`), `${category}: ${label}`).toHaveText(
      figure,
    )
}

export async function restoreBackup(host: Host, fixture: string): Promise<void> {
  await host.open({ is: 'PuzzleRecords' })
  await host.root().locator('input[type=file]').setInputFiles(fixturePath(fixture))
  await expect(host.root().getByText(/^Restored \d+ entries\.\s*$/)).toBeVisible()
}
