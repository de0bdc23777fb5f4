import type { Step, SudokuState, Technique } from '@puzzle-widgets/core'
import type { Lesson } from '@puzzle-widgets/core/internal/sudoku'
import { computed, nextTick, watch } from 'vue'
import { firstChoice, offeredChoices } from '../../../../game/settings.js'
import { useJob } from '../../../../workers/useJob.js'
import type { SudokuCard } from '../../card/useSudokuCard.js'
import type { SudokuChoices } from '../../game/options.js'
import { usePracticeText, useTechniquesText } from '../../messages/features.js'
import { isMade, judgeMove } from './judge.js'

/** Fills in a practice puzzle's notes, and says whether the player's moves are the technique's. */
export function usePractice(card: SudokuCard) {
  const { game } = card
  const { worker, newGame } = game
  const t = usePracticeText(card.language)
  const nameOf = useTechniquesText(card.language)
  const job = useJob()
  const technique = computed(() => game.setup.value?.technique)
  /** That of the present puzzle, as far as the host lets the player pick it. */
  const shape = computed(() => {
    const { size = 9, variant = 'classic' } = game.setup.value?.puzzle ?? {}
    const choices = offeredChoices(game.definition, card.options.value.choices) as SudokuChoices
    return { size: firstChoice(choices.size, size), variant: firstChoice(choices.variant, variant) }
  })
  /** What is looked for, until it is found, and the position that was last judged. */
  let task: { steps: Step[]; state: SudokuState } | undefined
  /** The position in which it was found. Until the player goes on from there, nothing is lost by leaving. */
  let foundIn: SudokuState | undefined

  function begin(name: Technique, { values, eliminated, steps }: Lesson): void {
    const start = game.state.value
    if (!start || isMade(steps, start)) return
    // A game that is resumed has its notes already.
    if (game.playable.value && !game.session.value?.log.length) {
      // The head start is help, so the time must not rank with those of whole games.
      game.act({ type: 'hint' })
      values.forEach(
        (digit, cell) => digit !== start.values[cell] && game.play({ type: 'enter', cell, digit }),
      )
      if (eliminated.length > 0) game.play({ type: 'strike', candidates: eliminated })
      if (card.features.isOn('notes')) game.play({ type: 'fill-notes' })
    }
    task = { steps, state: game.state.value ?? start }
    if (game.playable.value && !card.drawing.value) card.say(() => t('task', { technique: nameOf(name) }))
  }

  function prepare(): void {
    job.cancel()
    task = foundIn = undefined
    const { puzzle, technique: name } = game.setup.value ?? {}
    if (!puzzle || !name) return
    void job.run(
      (signal) => worker.run('lesson', { puzzle, technique: name }, signal),
      (lesson) => lesson && begin(name, lesson),
      (error) => game.report(error, prepare),
    )
  }

  function judge(state?: SudokuState): void {
    if (!task || !state || !game.playable.value) return
    const verdict = judgeMove(task.state, state, task.steps, game.setup.value?.solution ?? [])
    task.state = state
    // The input describes the cell on the next tick, and this has to come after it.
    if (verdict) void nextTick(() => card.say(() => t(verdict), verdict === 'wrong' ? 'error' : undefined))
    if (verdict === 'found') [task, foundIn] = [undefined, state]
  }

  function practise(name: Technique): void {
    const start = () => void newGame({ ...shape.value, technique: name })
    if (!task && game.state.value !== foundIn) return card.discardFor(start)
    card.close()
    start()
  }

  watch(game.id, prepare, { immediate: true })
  watch(game.state, judge, { flush: 'post' })

  return { technique, shape, practise }
}
