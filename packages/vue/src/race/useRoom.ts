import type { RoomView, Seat } from '@puzzle-widgets/core/internal/race'
import { computed, shallowRef } from 'vue'
import type { Connection } from './useConnection.js'

export type Room = ReturnType<typeof useRoom>

interface Heard {
  view: RoomView
  /** When it arrived, on this page's monotonic clock. */
  at: number
}

/** The room that this card sits in, as the server last told it. */
export function useRoom(connection: Connection, onClosed: () => void) {
  const seat = shallowRef<Seat>()
  const heard = shallowRef<Heard>()
  /** An event can overtake the reply that seats us in its room. */
  let early: Heard | undefined

  const view = computed(() => heard.value?.view)

  function hear(news: Heard): void {
    const known = view.value
    if (known?.code !== news.view.code || news.view.revision >= known.revision) heard.value = news
  }

  function sit(taken: Seat): void {
    heard.value = { view: taken.room, at: performance.now() }
    if (early?.view.code === taken.room.code && early.view.revision > taken.room.revision) hear(early)
    seat.value = taken
  }

  function stand(): void {
    seat.value = heard.value = early = undefined
  }

  connection.on('room', (room) => {
    early = { view: room, at: performance.now() }
    if (room.code === view.value?.code) hear(early)
  })
  connection.on('progress', ({ race, player, progress }) => {
    if (heard.value?.view.race?.id !== race) return
    const players = heard.value.view.players.map((racer) =>
      racer.id === player && racer.status === 'playing' ? { ...racer, progress } : racer,
    )
    heard.value = { ...heard.value, view: { ...heard.value.view, players } }
  })
  connection.on('closed', ({ code }) => {
    if (code !== view.value?.code) return
    stand()
    onClosed()
  })

  return {
    /** As it was when it was taken. `view` follows the room from there. */
    seat,
    view,
    me: computed(() => view.value?.players.find(({ id }) => id === seat.value?.you)),
    /** The server's race clock, carried on from its last reading. */
    clock: () =>
      heard.value?.view.race ? heard.value.view.race.clock + performance.now() - heard.value.at : 0,
    sit,
    stand,
  }
}
