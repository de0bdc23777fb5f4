import { computed, getCurrentInstance, onActivated, onDeactivated, ref, watch, type Ref } from 'vue'
import type { Race } from './useRace.js'

/** No event tells of the styles by which a host hides a card. */
const CHECK_MS = 250

/**
 * A card that is hidden, locked or put away by KeepAlive keeps its seat, but is offline to the room, so a race
 * neither starts for it nor waits for it. A hidden browser tab stays, since that is how a player sends the invitation.
 */
export function useAbsence({ connection, room, options, resync }: Race): Readonly<Ref<boolean>> {
  const isPutAway = ref(false)
  const isHidden = ref(false)
  onDeactivated(() => (isPutAway.value = true))
  onActivated(() => (isPutAway.value = false))

  const card = getCurrentInstance()?.proxy
  const look = () =>
    (isHidden.value = (card?.$el as Element).checkVisibility?.({ visibilityProperty: true }) === false)
  watch(
    () => !!room.view.value && !isPutAway.value,
    (mayBeHidden, _, onCleanup) => {
      isHidden.value = false
      const timer = mayBeHidden ? setInterval(look, CHECK_MS) : undefined
      onCleanup(() => clearInterval(timer))
    },
  )

  const isAway = computed(() => isPutAway.value || isHidden.value || !!options.value.locked)
  // The seat is taken anew after each outage, which also makes up for a request that fails.
  watch([isAway, room.seat], async ([away, seat], [wasAway]) => {
    if (away && seat) await connection.request('stepAway', { forGood: false }).catch(() => {})
    else if (wasAway && seat && (await connection.confirmUser())) await resync()
  })
  return isAway
}
