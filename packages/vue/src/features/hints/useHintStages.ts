import { computed, shallowRef, watch } from 'vue'
import type { AnyGameCard } from '../../card/useGameCard.js'
import type { Later } from '../../game/puzzle-source.js'

export interface HintStage<Drawing = unknown> {
  text(): string
  drawing: Drawing
}

/** All that a hint shows, says and finally does. */
export interface HintScript<Stage extends HintStage = HintStage, Move = unknown> {
  stages: Stage[]
  moves: Move[]
  /** What to say once the moves are made. */
  applied?(): string
  /** Whether only a screen reader is told that, since the board shows it. */
  isQuiet?: boolean
}

/** Takes a hint through its stages, one press at a time. The press after the last makes its moves. */
export function useHintStages<State, Script extends HintScript>(
  card: AnyGameCard,
  findScript: (state: State, signal: AbortSignal) => Later<Script>,
) {
  const { game } = card
  const active = shallowRef<{ script: Script; index: number }>()
  const stage = computed(
    () => active.value?.script.stages[active.value.index] as Script['stages'][number] | undefined,
  )

  function finish(text?: () => string, isQuiet = false): void {
    active.value = undefined
    if (text && game.playable.value) card.say(text, isQuiet ? 'spoken' : undefined)
  }

  function carryOut({ moves, applied, isQuiet }: Omit<HintScript, 'stages'>): void {
    for (const move of moves) game.play(move)
    finish(applied, isQuiet)
  }

  function goTo(script: Script, index: number): void {
    if (index === script.stages.length) return carryOut(script)
    active.value = { script, index }
    card.say(script.stages[index].text)
  }

  async function next(): Promise<void> {
    if (!card.playable.value) return
    card.close()
    if (active.value) return goTo(active.value.script, active.value.index + 1)
    await game.positionJob.run(
      (signal) => findScript(game.state.value as State, signal),
      (script) => game.act({ type: 'hint' }) && goTo(script, 0),
      (error) => game.report(error, next),
    )
  }

  function close(): boolean {
    if (!active.value) return false
    active.value = card.message.value = undefined
    return true
  }

  watch([game.state, card.playable, () => card.features.isOn('hints')], close, { flush: 'sync' })
  watch(stage, (now) => (card.drawing.value = now?.drawing), { flush: 'sync' })
  card.keyHandlers.push(({ key }) => key === 'Escape' && close())

  return {
    script: computed(() => active.value?.script),
    stage,
    isOpening: computed(() => active.value?.index === 0),
    next,
    carryOut,
    finish,
  }
}
