import { expect, type Page } from '@playwright/test'
import { Card } from './card.js'
import { SlidingCard } from './sliding-card.js'
import { SudokuCard } from './sudoku-card.js'

export type Props = Record<string, unknown>

declare global {
  interface Window {
    host: {
      widgets: Props[]
      events: { type: string; event: Props }[]
      instances: Record<string, (...args: unknown[]) => unknown>[]
    }
  }
}

const PATH = '/e2e/host/index.html'

/** The bare page in `e2e/host`. */
export class Host {
  /** Whether new widgets take the place of the old ones on the open page, which is quicker than loading it. */
  keepsPage = false

  constructor(readonly page: Page) {}

  get field() {
    return this.page.locator('#host-field')
  }

  root(index = 0) {
    return this.page.locator('[data-puzzle]').nth(index)
  }

  /** Does not wait for the puzzles. */
  async mount(...widgets: Props[]): Promise<void> {
    const json = JSON.stringify(widgets)
    if (this.keepsPage && this.page.url().includes(PATH)) {
      await this.page.evaluate(() => void window.host.widgets.splice(0))
      await this.page.evaluate((given) => void window.host.widgets.push(...JSON.parse(given)), json)
    } else {
      await this.page.goto(`${PATH}?widgets=${encodeURIComponent(json)}`)
    }
  }

  async open(...widgets: Props[]): Promise<void> {
    await this.mount(...widgets)
    await expect(this.page.locator('[data-puzzle]:not([data-state=loading])')).toHaveCount(widgets.length)
  }

  async game(game: string, props: Props = {}): Promise<Card> {
    await this.open({ is: 'PuzzleGame', game, ...props })
    return new Card(this.root())
  }

  async sudoku(props: Props = {}): Promise<SudokuCard> {
    await this.open({ is: 'SudokuWidget', ...props })
    return new SudokuCard(this.root())
  }

  async solver(props: Props = {}): Promise<SudokuCard> {
    return this.sudoku({ is: 'SudokuSolver', ...props })
  }

  async sliding(props: Props = {}): Promise<SlidingCard> {
    await this.open({ is: 'SlidingPuzzleWidget', ...props })
    return new SlidingCard(this.root())
  }

  async setProps(props: Props, index = 0): Promise<void> {
    await this.page.evaluate(({ props, index }) => void Object.assign(window.host.widgets[index], props), {
      props,
      index,
    })
  }

  async setWidth(pixels: number): Promise<void> {
    await this.page.addStyleTag({ content: `#app { --pw-max-width: ${pixels}px !important }` })
  }

  async setDark(dark: boolean): Promise<void> {
    await this.page.evaluate((on) => document.documentElement.classList.toggle('dark', on), dark)
    await expect(this.root()).toHaveAttribute('data-scheme', dark ? 'dark' : 'light')
  }

  /** The payloads of the events of one type, oldest first. */
  events(type: string): Promise<Props[]> {
    return this.page.evaluate(
      (wanted) => window.host.events.filter(({ type }) => type === wanted).map(({ event }) => event),
      type,
    )
  }
}
