import type { Seat } from '@puzzle-widgets/core/internal/race'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import { toPuzzleError } from '../workers/useJob.js'
import { useAbsence } from './useAbsence.js'
import type { NewRoom } from './useNewRoom.js'
import type { Race } from './useRace.js'

export const codeOf = (room: unknown): string => String(room ?? '').trim()

/** Keeps the card's seat and its `v-model:room` in step. */
export function useRoomProp(
  race: Race,
  code: Ref<string | undefined>,
  isJoinOnly: () => boolean,
  newRoom: NewRoom,
  onLooked: () => void,
) {
  const { connection, room, isOnline, canAsk, offered, leftOffline, leaving, sit, leave, report } = race
  const isAway = useAbsence(race)
  const wanted = computed(() => codeOf(code.value))
  const lastCode = shallowRef<string>()
  /** The code that the player, and not the host, has put into the prop. */
  const picked = ref<string>()
  const isSeatedAsWanted = () => room.view.value?.code === wanted.value.toUpperCase()
  const isRacing = () => room.me.value?.status === 'playing'
  const canFindSeat = computed(() => canAsk.value && !newRoom.needsGameForSettings.value)

  /** The host's room, or else the one that the player was in before a reload. */
  function findSeat(): Promise<Seat | null> {
    const code = wanted.value
    if (code && isJoinOnly()) return connection.request('join', { code })
    if (code) return connection.request('open', { code, settings: newRoom.settings.value })
    return connection.request('resume', { games: offered.value })
  }

  /** A room is left only for one that is there, and a race only if the player says so. */
  async function mayLeaveFor(code: string, isOutdated: () => boolean): Promise<boolean> {
    try {
      if (code && isOnline.value) await connection.request('look', { code, mayOpen: !isJoinOnly() })
    } catch (thrown) {
      report(toPuzzleError(thrown))
      return false
    }
    if (isOutdated() || !isRacing()) return true
    return new Promise((answer) => (leaving.value = { code, answer }))
  }

  watch(canFindSeat, async (can) => {
    if (!can) return
    if (!room.view.value) await sit(findSeat)
    onLooked()
  })
  watch(wanted, async (next, _, onCleanup) => {
    if (isSeatedAsWanted()) return
    let isOutdated = false
    onCleanup(() => {
      isOutdated = true
      leaving.value = undefined
    })
    if (room.view.value) {
      const mayLeave = await mayLeaveFor(next, () => isOutdated)
      if (isOutdated) return
      leaving.value = undefined
      if (!mayLeave) return void (code.value = room.view.value?.code)
      await leave()
    }
    if (wanted.value && canFindSeat.value) await sit(findSeat)
  })
  watch(isRacing, (racing) => racing || leaving.value?.answer(false))
  watch(
    () => room.view.value?.code,
    (now, before) => {
      lastCode.value = before
      // Losing a seat to a change of user or server, or on the way to another room, is no choice of room.
      const hasLeft = !now && (isOnline.value || !!leftOffline.value) && before === wanted.value.toUpperCase()
      if (hasLeft || (now && !isSeatedAsWanted())) code.value = picked.value = now
    },
    { flush: 'post' },
  )
  // The last user's own room is not the next one's, and nor is an invitation on a page that they had left.
  watch(connection.user, () => {
    if (wanted.value === picked.value || (isAway.value && isJoinOnly())) code.value = undefined
  })

  /** The room that the player has just left. */
  return lastCode
}
