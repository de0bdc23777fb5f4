import type { PuzzleError } from '@puzzle-widgets/core'
import type { RoomView, Seat } from '@puzzle-widgets/core/internal/race'
import { shallowRef } from 'vue'
import type { Departure, Outbox, Place } from './outbox.js'
import { rejoin } from './seats.js'
import type { Connection } from './useConnection.js'
import type { Room } from './useRoom.js'

/** These say nothing about the room, so the server has still to be told. */
const PASSING = ['connection-failed', 'server-error', 'rate-limited']

function unlessSettled(error: PuzzleError): void {
  if (PASSING.includes(error.code)) throw error
}

/** Lets a player go at once with no line to the server, and tells the server when there is one. */
export function useDeparture(connection: Connection, room: Room, outbox: Outbox) {
  const { request } = connection
  const owed = shallowRef<Place & { room: RoomView; departure: Departure }>()

  /** The connection must hold the seat. */
  async function tell(place: Place, departure: Departure): Promise<void> {
    const race = place.room.race?.id
    if (race && departure === 'give-up') await request('giveUp', { race }).catch(unlessSettled)
    await request('leave', {})
    outbox.write(place)
  }

  async function tellOwed(): Promise<void> {
    const place = owed.value
    if (!place) return
    await rejoin(connection, place.room)
      .then(() => tell(place, place.departure))
      .catch(unlessSettled)
    owed.value = undefined
  }

  return {
    owed,
    leaveUntold(departure: Departure): void {
      const [you, view] = [room.seat.value?.you, room.view.value]
      room.stand()
      if (!you || !view) return
      owed.value = { you, room: view, departure }
      outbox.write(owed.value, { departure })
    },
    /** Takes a seat, but not one that the player gave up before a reload. */
    async takeSeat(take: () => Promise<Seat | null>): Promise<Seat | null> {
      await tellOwed()
      const seat = await take()
      const unsent = seat && outbox.read(seat)
      if (!unsent || !('departure' in unsent)) return seat
      await tell(seat, unsent.departure)
      return take()
    },
  }
}
