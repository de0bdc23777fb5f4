import { replay, type ReplayFrame } from '@puzzle-widgets/core'
import { computed, h, ref, shallowRef, watch, watchEffect } from 'vue'
import { useGameText } from '../panels/game-text.js'
import type { AnyGameCard } from '../useGameCard.js'
import PlaybackButtons from './PlaybackButtons.vue'

const SPEEDS = [1, 2, 4, 8, 0.5]
const STEP_MS = 320
/** A replay keeps the player's rhythm, but not their long thinks. */
const LONGEST_WAIT_MS = 800

/** Shows a solution or a finished game in place of the board. It never touches the game itself. */
export function usePlayback(card: AnyGameCard) {
  const { game, panels, focus, message, standIn } = card
  const { rules } = game.definition
  const t = useGameText(card)
  const frames = shallowRef<ReplayFrame<unknown>[]>([])
  const index = ref(0)
  const wanted = ref(false)
  const speed = ref(SPEEDS[0])
  const last = computed(() => frames.value.length - 1)
  const playing = computed(() => wanted.value && index.value < last.value)

  function show(shown: ReplayFrame<unknown>[]): void {
    panels.close()
    frames.value = shown
    index.value = 0
    wanted.value = true
  }

  function step(by: number): void {
    wanted.value = false
    index.value = Math.max(0, Math.min(last.value, index.value + by))
  }

  function toggle(): void {
    wanted.value = !playing.value
    if (index.value === last.value) index.value = 0
  }

  const nextSpeed = () => void (speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length])
  const clear = () => void (frames.value = [])

  function close(): void {
    clear()
    if (game.status.value === 'won') panels.open('result')
  }

  watchEffect((onCleanup) => {
    if (!playing.value || !game.present.value || game.status.value === 'paused') return
    const gap = frames.value[index.value + 1].at - frames.value[index.value].at
    const timer = setTimeout(() => index.value++, Math.min(gap || STEP_MS, LONGEST_WAIT_MS) / speed.value)
    onCleanup(() => clearTimeout(timer))
  })
  watch(game.id, clear, { flush: 'sync' })
  // A result stands beside the board as the game left it.
  watch(panels.name, (name) => name === 'result' && clear())

  // A running playback would flood a screen reader, so its position is given only at rest.
  const position = () => (playing.value ? '' : t('position', { step: index.value, count: last.value }))
  const remark = () => (game.status.value === 'revealed' ? t('revealed') : '')
  const text = () => `${position()} ${remark()}`.trim()
  const toolbar = () =>
    h(PlaybackButtons, {
      index: index.value,
      last: last.value,
      playing: playing.value,
      speed: speed.value,
      onStep: step,
      onToggle: toggle,
      onSpeed: nextSpeed,
      onClose: close,
    })
  watch(
    () => frames.value.at(index.value)?.state,
    (state) => (standIn.value = state === undefined ? undefined : { state, text, Toolbar: toolbar }),
    { flush: 'sync' },
  )
  watch(standIn, () => {
    message.value = undefined
    void focus.keepFocus()
  })

  return {
    frames,

    /** The finished game again, with its slips and undos. */
    showGame(): void {
      const [setup, session] = [game.setup.value, game.session.value]
      if (setup && session) show(replay(rules, setup.puzzle, session.log))
    },

    /** Moves from a position. Any after the win are left out, as a game would have ended. */
    showMoves(start: unknown, moves: readonly unknown[]): void {
      const states = [start]
      for (const move of moves) {
        const state = states[states.length - 1]
        if (!rules.isSolved(state)) states.push(rules.apply(state, move))
      }
      show(states.map((state) => ({ at: 0, state })))
    },
  }
}
