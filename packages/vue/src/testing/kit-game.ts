import { Card } from './card.js'
import type { Host } from './host.js'

/** Opens a game that is built from the kit. `tap` clicks cells one after another. */
export async function openKitGame(host: Host, game: string, puzzle?: unknown, props = {}) {
  await host.open({ is: 'PuzzleGame', game, puzzle, ...props })
  const card = new Card(host.root())
  async function tap(...cells: number[]) {
    for (const cell of cells) await card.cell(cell).click()
  }
  /** In the guided game, which lies over the card's own board. */
  async function tapInTour(...cells: number[]) {
    for (const cell of cells) await card.panel.getByRole('gridcell').nth(cell).click()
  }
  return { card, tap, tapInTour, note: card.root.locator('.pw-rule-note') }
}
