import { enableAutoUnmount, mount, type ComponentMountingOptions } from '@vue/test-utils'
import { afterEach, expect, vi } from 'vitest'
import type { Component } from 'vue'

/** Cells 0 and 1 take a 1 and a 2. */
export const TWO_BLANKS = '..34341221434321'
/** Pushing 7 and then 8 wins. */
export const TWO_SLIDES = '1 2 3/4 5 6/0 7 8'

enableAutoUnmount(afterEach)

/** Only a guard against hangs: the first use of an engine has to compile it. */
export const eventually = (check: () => void) => vi.waitFor(check, { timeout: 60_000, interval: 5 })

/** Mounts a widget as a host's unit test would, and waits for its puzzle. */
export async function mountWidget<Widget extends Component>(
  widget: Widget,
  options: ComponentMountingOptions<Widget> = {},
) {
  const wrapper = mount(widget, { attachTo: document.body, ...options })
  const state = () => wrapper.get('[data-puzzle]').attributes('data-state')
  const cells = () => wrapper.findAll<HTMLElement>('[role=gridcell]')
  await eventually(() => expect(state()).not.toBe('loading'))
  return {
    wrapper,
    state,
    cells,
    values: () => cells().map((cell) => Number(cell.attributes('data-value'))),
    status: () => wrapper.get('[role=status]').text(),
    button: (action: string) => wrapper.get(`[data-action="${action}"]`),
  }
}
