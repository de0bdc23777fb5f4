import { createMemoryStore, type RecordStore } from '@puzzle-widgets/core'
import * as library from '@puzzle-widgets/vue'
import { mount, type VueWrapper } from '@vue/test-utils'
import { expect, vi } from 'vitest'
import { h, shallowReactive, shallowRef } from 'vue'
import { Locator } from './locator.js'
import { SlidingCard } from './sliding-card.js'
import { SudokuCard } from './sudoku-card.js'
import { settle } from './waiting.js'

/** `is` is a component, or the name of one in the main entry. */
type Props = Record<string, unknown>

/** A page with a text field and any number of widgets, which save to one store in memory. */
export class Host {
  /** What the widgets threw, and what Vue warned of. A test that leaves any fails. */
  readonly faults: unknown[] = []
  /** The plugin's, which a test may change at any time. */
  readonly defaults = shallowReactive<Props>({})
  private readonly widgets = shallowRef<Props[]>([])
  readonly page = new Locator('the page', () => (this.wrapper ? [this.wrapper.element] : []))
  private readonly tabs: Host[] = []
  private emitted: { type: string; event: Props }[] = []
  private wrapper?: VueWrapper

  readonly field = this.page.locator('#host-field')

  constructor(readonly store: RecordStore = createMemoryStore()) {}

  root = (index = 0) => this.page.locator('[data-puzzle]').nth(index)

  /** Replaces whatever is on the page, and waits for the puzzles. */
  async open(...widgets: Props[]): Promise<void> {
    await this.mount(...widgets)
    await expect(this.page.locator('[data-puzzle]:not([data-state=loading])')).toHaveCount(widgets.length)
  }

  async mount(...widgets: Props[]): Promise<void> {
    this.wrapper?.unmount()
    await settle()
    this.emitted = []
    this.widgets.value = widgets
    const config = {
      errorHandler: (error) => this.faults.push(error),
      // Tests hand over wrong props on purpose.
      warnHandler: (warning) => warning.startsWith('Invalid prop') || this.faults.push(warning),
    }
    this.wrapper = mount(
      { render: () => this.render() },
      { attachTo: document.body, global: { config, plugins: [[library.PuzzleWidgets, this.defaults]] } },
    )
    await settle()
  }

  private render() {
    const record = (type: string) => (event) => this.emitted.push({ type, event })
    const widgets = this.widgets.value.map(({ is, ...props }) =>
      h(library[is] ?? is, {
        store: this.store,
        ...props,
        onStart: record('start'),
        onMove: record('move'),
        onComplete: record('complete'),
        onEnd: record('end'),
        onError: record('error'),
      }),
    )
    return h('main', [h('input', { id: 'host-field' }), ...widgets])
  }

  async sudoku(props: Props = {}): Promise<SudokuCard> {
    await this.open({ is: 'SudokuWidget', ...props })
    return new SudokuCard(this.root())
  }

  solver = (props: Props = {}) => this.sudoku({ is: 'SudokuSolver', ...props })

  async sliding(props: Props = {}): Promise<SlidingCard> {
    await this.open({ is: 'SlidingPuzzleWidget', ...props })
    return new SlidingCard(this.root())
  }

  /** Only the store survives. Cards that a test holds find the new widgets. */
  async reload(): Promise<void> {
    window.dispatchEvent(new Event('pagehide'))
    const navigation = vi.spyOn(performance, 'getEntriesByType').mockReturnValue([{ type: 'reload' }])
    await this.open(...this.widgets.value)
    navigation.mockRestore()
  }

  /** Another page on the same saved data. */
  newTab(store: RecordStore = { ...this.store }): Host {
    sessionStorage.clear()
    const tab = Object.assign(new Host(store), { faults: this.faults })
    this.tabs.push(tab)
    return tab
  }

  async setProps(props: Props, index = 0): Promise<void> {
    this.widgets.value = this.widgets.value.with(index, { ...this.widgets.value[index], ...props })
    await settle()
  }

  /** The payloads of the events of one type, oldest first. */
  events = (wanted: string) => this.emitted.filter(({ type }) => type === wanted).map(({ event }) => event)

  async storedWins() {
    return (await this.store.list('')).filter(({ value }) => value.outcome === 'won')
  }

  close(): void {
    for (const tab of this.tabs) tab.close()
    this.wrapper?.unmount()
    this.wrapper = undefined
  }
}
