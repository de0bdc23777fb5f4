import { solveSliding, type SlidingPuzzle } from '@puzzle-widgets/core'
import { expect } from '@playwright/test'
import { Card } from './card.js'

export class SlidingCard extends Card {
  get counter() {
    return this.root.locator('[data-moves]')
  }

  tile(number: number) {
    return this.root.locator(`[role=gridcell][data-value="${number}"]`)
  }

  async puzzle(): Promise<SlidingPuzzle> {
    const tiles = await this.values()
    const rows = await this.board.locator('[role=row]').count()
    return { rows, cols: tiles.length / rows, tiles }
  }

  async push(...tiles: number[]): Promise<void> {
    for (const tile of tiles) await this.tile(tile).click()
  }

  /** By keyboard, which need not wait for a gliding tile. */
  async slide(...tiles: number[]): Promise<void> {
    for (const tile of tiles) await this.tile(tile).press('Enter')
  }

  async win(): Promise<void> {
    await this.push(...solveSliding(await this.puzzle()).moves)
    await this.expectState('won')
  }

  /** Takes rows with slashes between them: `1 2 3/4 5 6/7 0 8`. */
  async expectBoard(text: string): Promise<void> {
    await this.expectValues(text.split(/[ /]/).map(Number))
  }

  async expectMoves(count: number): Promise<void> {
    await expect(this.counter).toHaveAttribute('data-moves', String(count))
  }
}
