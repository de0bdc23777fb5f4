import type { SudokuState } from '@puzzle-widgets/core'
import { computed, shallowRef, watch } from 'vue'
import type { SudokuCard } from '../../card/useSudokuCard.js'
import { struckIn } from '../../game/struck.js'
import type { HintScript } from './script.js'
import { useWalk } from './useWalk.js'

/** Takes a hint through its stages, one press at a time. The worker and the wording load on first use. */
export function useHint(card: SudokuCard) {
  const { game, worker } = card.sudoku
  const active = shallowRef<{ script: HintScript; stage: number }>()
  const stage = computed(() => active.value?.script.stages[active.value.stage])
  const nextLabel = computed(() => stage.value?.nextLabel())
  const walk = useWalk(() => stage.value?.explains, card.language)

  async function fetchScript(state: SudokuState, signal: AbortSignal) {
    const position = { puzzle: state.puzzle, values: state.values, eliminated: struckIn(state) }
    const [hint, { scriptFor }] = await Promise.all([
      worker.run('hint', position, signal),
      card.language.loadModule(() => import('./script.js')),
    ])
    return scriptFor(hint, position, card.language)
  }

  function show(script: HintScript, index: number): void {
    active.value = { script, stage: index }
    card.say(script.stages[index].text)
  }

  function finish(text: () => string): void {
    active.value = undefined
    if (game.playable.value) card.say(text)
  }

  function carryOut({ moves, applied }: Pick<HintScript, 'moves' | 'applied'>): void {
    moves.forEach(game.play)
    finish(applied)
  }

  async function next(): Promise<void> {
    const state = game.state.value
    if (!state || !card.playable.value) return
    card.close()
    if (active.value) {
      const { script, stage: index } = active.value
      if (index + 1 < script.stages.length) return show(script, index + 1)
      return carryOut(script)
    }
    await game.positionJob.run(
      (signal) => fetchScript(state, signal),
      (script) => game.act({ type: 'hint' }) && show(script, 0),
      (error) => game.report(error, next),
    )
  }

  const rewind = () => active.value?.script.mistake?.rewind(card.sudoku, finish)

  function close(): boolean {
    if (!active.value) return false
    active.value = card.message.value = undefined
    return true
  }

  watch([game.state, card.playable, () => card.features.isOn('hints')], close, { flush: 'sync' })
  watch(
    () => walk.stop.value ?? stage.value,
    (now) => (card.drawing.value = now?.drawing),
    { flush: 'sync' },
  )
  watch(walk.stop, (now) => stage.value && card.say((now ?? stage.value).text))
  watch([nextLabel, walk.stop], () => card.focus.keepFocus())
  card.keyHandlers.push(({ key }) => key === 'Escape' && close())

  const script = computed(() => active.value?.script)
  return {
    next,
    rewind,
    walk,
    script,
    nextLabel,
    rewindLabel: computed(() => script.value?.mistake?.rewindLabel()),
    isOpening: computed(() => active.value?.stage === 0),
    fillSingles: () => script.value?.singles && carryOut(script.value.singles),
  }
}
