import type { Candidate, SudokuHint, SudokuState } from '@puzzle-widgets/core'
import { digitsIn } from '@puzzle-widgets/core/internal'
import { computed, shallowRef, watch, type Component } from 'vue'
import type { Frame } from '../../frame/useFrame.js'
import type { Language } from '../../locales/language.js'
import type { SudokuGame } from '../useSudokuGame.js'
import type { HintScript } from './script.js'

function struckCandidates({ struck, values }: SudokuState): Candidate[] {
  return struck.flatMap((mask, cell) =>
    values[cell] ? [] : digitsIn(mask).map((digit) => ({ cell, digit })),
  )
}

/** Takes a hint through its stages, one press at a time. The engine and the wording load on first use. */
export function useHint({ game, engine }: SudokuGame, frame: Frame, language: Language) {
  const active = shallowRef<{ script: HintScript; stage: number }>()
  const overlay = shallowRef<Component>()
  const dismiss = () => void (active.value = undefined)

  async function fetchScript(state: SudokuState, signal: AbortSignal): Promise<HintScript> {
    const { puzzle, values } = state
    const eliminated = struckCandidates(state)
    const [hint, { scriptFor, HintOverlay }]: [SudokuHint, typeof import('./script.js')] = await Promise.all([
      engine('hint', { puzzle, values, eliminated }, signal),
      import('./script.js').finally(language.load),
    ])
    overlay.value = HintOverlay
    return scriptFor(hint, { puzzle, values, eliminated }, language)
  }

  function show(script: HintScript, stage: number): void {
    active.value = { script, stage }
    frame.say(script.stages[stage].text)
  }

  function finish(text: () => string): void {
    dismiss()
    if (game.playable.value) frame.say(text)
  }

  async function next(): Promise<void> {
    const state = game.state.value
    if (!state || !game.playable.value) return
    frame.close()
    if (active.value) {
      const { script, stage } = active.value
      if (stage + 1 < script.stages.length) return show(script, stage + 1)
      script.moves.forEach(game.play)
      return finish(script.applied)
    }
    await game.helper.run(
      (signal) => fetchScript(state, signal),
      (script) => game.act({ type: 'hint' }) && show(script, 0),
      (error) => game.report(error, next),
    )
  }

  /** Undoes back to before the mistake. Redo leads forward again. */
  function rewind(): void {
    const mistake = active.value?.script.mistake
    if (!mistake) return
    while (game.state.value && mistake.isIn(game.state.value) && game.undo());
    finish(mistake.rewound)
  }

  function close(): void {
    dismiss()
    frame.message.value = undefined
  }

  watch([game.state, game.playable], () => active.value && close(), { flush: 'sync' })

  return {
    next,
    rewind,
    close,
    overlay,
    drawing: computed(() => active.value?.script.stages[active.value.stage].drawing),
    nextLabel: computed(() => active.value?.script.stages[active.value.stage].nextLabel()),
    rewindLabel: computed(() => active.value?.script.mistake?.rewindLabel()),
  }
}
