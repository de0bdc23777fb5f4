import { expect, test } from 'vitest'
import { nextTick } from 'vue'
import { eventually, mountWidget, TWO_SLIDES } from '../../testing/mount.js'
import SlidingPuzzleWidget from './SlidingPuzzleWidget.vue'

const props = { puzzle: TWO_SLIDES, store: false } as const

test('starts on a shuffled 4×4 when it is given no props', async () => {
  const { state, values } = await mountWidget(SlidingPuzzleWidget)
  expect([state(), new Set(values()).size]).toEqual(['ready', 16])
})

test('plays to a win by click and key, and solves the board without a Worker', async () => {
  const { wrapper, cells } = await mountWidget(SlidingPuzzleWidget, { props })
  await cells()[7].trigger('click')
  await cells()[7].trigger('keydown', { key: 'ArrowLeft' })
  expect(wrapper.emitted('move')).toMatchObject([[{ move: 7 }], [{ move: 8, status: 'won' }]])
  expect(wrapper.emitted('complete')).toMatchObject([[{ game: 'sliding', moves: 2 }]])
  await eventually(() => expect(wrapper.get('[role=dialog]').text()).toContain('Shortest2'))
})

test('lets its host draw the tiles and add to the result and the toolbar', async () => {
  const slots = {
    tile: '<template #tile="{ tile, cell, home }">{{ tile }} at {{ cell }}, {{ home }}</template>',
    toolbar: '<template #toolbar="{ status }"><b>{{ status }}</b></template>',
    complete: '<template #complete="{ game }"><i>{{ game }}</i></template>',
  }
  const { wrapper, cells } = await mountWidget(SlidingPuzzleWidget, { props, slots })
  expect([5, 6, 7].map((cell) => cells()[cell].text())).toEqual(['6 at 5, true', '', '7 at 7, false'])
  await cells()[8].trigger('click')
  await eventually(() =>
    expect([wrapper.get('b').text(), wrapper.get('i').text()]).toEqual(['won', 'sliding']),
  )
})

test('can be played through its exposed methods', async () => {
  const { wrapper, values } = await mountWidget(SlidingPuzzleWidget, { props })
  const { focus, hint, undo, redo, newGame } = wrapper.vm
  focus()
  expect(document.activeElement?.getAttribute('data-value')).toBe('0')
  await hint()
  await hint()
  expect([undo(), redo(), redo()]).toEqual([true, true, false])
  await newGame({ size: { rows: 2, cols: 3 } })
  await nextTick()
  expect(values()).toHaveLength(6)
})

test('lets a `complete` listener start the next game', async () => {
  const onComplete = (): unknown => wrapper.vm.newGame()
  const { wrapper, cells, state } = await mountWidget(SlidingPuzzleWidget, {
    props: { ...props, onComplete },
  })
  await cells()[8].trigger('click')
  expect([state(), wrapper.find('[role=dialog]').exists()]).toEqual(['ready', false])
})
