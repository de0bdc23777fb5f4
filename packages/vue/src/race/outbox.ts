// What the server has yet to hear, kept through a reload. It is in `localStorage` and not in `store`,
// which may be a backend that is as unreachable as the race server.

import type { RaceIntent, RoomView } from '@puzzle-widgets/core/internal/race'

type Unsent =
  /** `from` is how many intents the server had accepted before these. */
  { from: number; intents: RaceIntent[] } | { departure: Departure }

/** Leaving a daily lets it run on, so giving up has to be said too. */
export type Departure = 'leave' | 'give-up'

/** A player in a room. */
export interface Place {
  you: string
  room: Pick<RoomView, 'code' | 'race'>
}

export type Outbox = ReturnType<typeof createOutbox>
type Entries = Record<string, Unsent & { at: number }>

const KEY = 'puzzle-widgets:race-outbox:1'
/** No race lasts as long. */
const KEEP_MS = 24 * 3_600_000

const keyOf = ({ you, room }: Place) => JSON.stringify([you, room.code, room.race?.id])

const roomPrefix = (you: string, code: string) => JSON.stringify([you, code]).slice(0, -1)

function readEntries(): Entries {
  try {
    const entries = Object.entries<Entries[string]>(JSON.parse(localStorage.getItem(KEY) ?? '{}'))
    return Object.fromEntries(entries.filter(([, { at }]) => Date.now() - at < KEEP_MS))
  } catch {
    return {}
  }
}

function writeEntries(entries: Partial<Entries>): boolean {
  const text = JSON.stringify(entries)
  try {
    if (text === '{}') localStorage.removeItem(KEY)
    else localStorage.setItem(KEY, text)
    return true
  } catch {
    return false
  }
}

export function createOutbox(isAllowed: () => boolean) {
  return {
    /** Forgets the moves of the room's earlier races, which can no longer be sent. Returns whether there were any. */
    dropEarlier(place: Place): boolean {
      const entries = isAllowed() ? Object.entries(readEntries()) : []
      const inRoom = roomPrefix(place.you, place.room.code)
      const kept = entries.filter(
        ([key, unsent]) => !key.startsWith(inRoom) || key === keyOf(place) || !('intents' in unsent),
      )
      return kept.length < entries.length && writeEntries(Object.fromEntries(kept))
    },

    has: (you: string, code: string): boolean =>
      isAllowed() && Object.keys(readEntries()).some((key) => key.startsWith(roomPrefix(you, code))),

    read: (place: Place): Unsent | undefined => (isAllowed() ? readEntries()[keyOf(place)] : undefined),

    /** Without `unsent`, it clears the place. Returns whether a reload would find it so. */
    write: (place: Place, unsent?: Unsent): boolean =>
      isAllowed() &&
      writeEntries({ ...readEntries(), [keyOf(place)]: unsent && { ...unsent, at: Date.now() } }),
  }
}
