import { flushPromises, mount } from '@vue/test-utils'
import { io } from 'socket.io-client'
import { expect, it, onTestFinished, vi } from 'vitest'
import PuzzleRace from './PuzzleRace.vue'

vi.mock('socket.io-client', () => ({
  io: vi.fn(() => ({ on() {}, off: () => ({ disconnect() {} }) })),
}))

async function mountRace(props) {
  vi.mocked(io).mockClear()
  const wrapper = mount(PuzzleRace, { props: { store: false, ...props } })
  onTestFinished(() => wrapper.unmount())
  await flushPromises()
  return wrapper
}

/** What the latest socket would send on connecting. */
const credentials = () => new Promise((resolve) => vi.mocked(io).mock.lastCall[1].auth(resolve))

it('signs in again for another user, but not for another token function', async () => {
  const wrapper = await mountRace({ userId: 'ann', token: () => 'ann' })
  await wrapper.setProps({ token: () => 'ann, renewed' })
  expect(io).toHaveBeenCalledTimes(1)

  await wrapper.setProps({ userId: 'bo', token: () => 'bo' })
  expect(io).toHaveBeenCalledTimes(2)
  expect(await credentials()).toMatchObject({ token: 'bo' })
})

it('cuts a guest’s long name between characters', async () => {
  await mountRace({ userName: `A${'😀'.repeat(50)}` })
  expect(await credentials()).toMatchObject({ guest: { name: `A${'😀'.repeat(39)}` } })
})
