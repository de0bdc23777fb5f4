import type { Racer } from '@puzzle-widgets/core/internal/race'
import { computed, watch } from 'vue'
import type { Message } from '../game/board-context.js'
import type { Race } from './useRace.js'

const LAST_CALL_MS = 60_000

/** One who has left is listed only for their part in the last race. */
const isAwaited = ({ online, hasLeft }: Racer) => !online && !hasLeft

/** What the message line says about a race: the latest news, or else what everybody is waiting for. */
export function useCommentary({ t, room, run, clock, message, missed, say }: Race) {
  const { view, me } = room
  const finishers = computed(() => view.value?.players.filter(({ place }) => place) ?? [])
  const isClosing = computed(
    () => run.playable.value && (view.value?.race?.deadline ?? Infinity) - clock.value <= LAST_CALL_MS,
  )

  watch([() => view.value?.phase, () => me.value?.ready, () => me.value?.status], ([phase], [before]) => {
    if (!phase) return
    message.value = undefined
    if (phase === 'racing' && before === 'countdown') say(() => t('started'))
  })
  watch(finishers, (now, before) => {
    const latest = now.find(({ id }) => !before.some((racer) => racer.id === id))
    if (!latest) return
    const isNews = run.playable.value
    say(() => t('finishedAs', { name: latest.name, place: latest.place }), isNews ? undefined : 'spoken')
  })
  watch(
    () => me.value?.ready || me.value?.status === 'playing',
    (hasGoneOn) => hasGoneOn && (missed.value = undefined),
  )
  watch(isClosing, (closing) => closing && say(() => t('endsSoon')))

  function waitingText(): string {
    const { phase, players = [], daily } = view.value ?? {}
    if (phase === 'countdown') return t('getReady')
    if (!phase || daily || me.value?.status === 'playing') return ''
    const online = players.filter((racer) => racer.online)
    if (online.length < 2) return t(players.some(isAwaited) ? 'othersAway' : 'needPlayers')
    if (!me.value?.ready) return phase === 'lobby' ? t('startsWhenReady') : ''
    return t('waitingFor', { count: Math.max(1, online.filter(({ ready }) => !ready).length) })
  }

  return computed((): Message => {
    if (run.isPending.value) return { text: () => t('checking') }
    const ending = missed.value
    return ending ? { text: () => t(ending), tone: 'error' } : (message.value ?? { text: waitingText })
  })
}
