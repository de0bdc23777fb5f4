import { expect, it, onTestFinished, vi } from 'vitest'
import { scoresChannel } from '../transport/socket.js'
import { createScoresRelay } from './scores-relay.js'

it('tells a thousand watchers of a burst of finishes twice: at once, and once after the last', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const emit = vi.fn()
  const rooms = new Map([[scoresChannel('acme', 'stars'), { size: 1000 }]])
  const tell = createScoresRelay({ sockets: { adapter: { rooms } }, to: () => ({ emit }) } as never)
  for (let finish = 0; finish < 50; finish++) tell('acme', 'stars')
  tell('acme', 'unwatched')
  expect(emit.mock.calls).toEqual([['scores', { game: 'stars', spread: 50_000 }]])
  vi.runAllTimers()
  expect(emit).toHaveBeenCalledTimes(2)
})
