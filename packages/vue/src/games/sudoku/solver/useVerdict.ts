import type { Step } from '@puzzle-widgets/core'
import { computed, shallowRef, watch } from 'vue'
import type { Message } from '../../../game/board-context.js'
import { formatTenths } from '../../../i18n/decimal.js'
import type { Language } from '../../../i18n/language.js'
import { carriesRules, cellViews, type Drawing } from '../board/view.js'
import { conflictText, estimateText } from '../board/wording.js'
import { drawStep, type Position } from '../features/hints/draw.js'
import { useWalk } from '../features/hints/useWalk.js'
import { stepWording } from '../features/hints/wording.js'
import { useSudokuText } from '../messages/board.js'
import { useSolverText } from '../messages/features.js'
import { hasClues } from './empty-board.js'
import type { useAnalysis } from './useAnalysis.js'

/** The rating of a puzzle that no pattern finishes. */
const BEYOND_PATTERNS = 10

/** What the solver's board and message line show for an analysis. */
export function useVerdict(solver: ReturnType<typeof useAnalysis>, language: Language) {
  const { puzzle, analysis, conflicts, steps, stepIndex, position, explanation } = solver
  const t = useSolverText(language)
  const sudokuText = useSudokuText(language)

  const step = computed(() => (stepIndex.value === undefined ? undefined : steps.value[stepIndex.value]))
  // More steps may arrive during a walk, which goes on.
  const subject = shallowRef<{ step: Step; position: Position }>()
  watch(step, (now) => (subject.value = now && { step: now, position: position.value }), { flush: 'sync' })
  const walk = useWalk(() => subject.value, language)
  const solutions = computed(() => analysis.value?.solutions ?? [])
  const differing = computed(() => {
    const [first, second] = solutions.value
    return second ? first.flatMap((digit, cell) => (digit === second[cell] ? [] : [cell])) : []
  })

  const cells = computed(() => {
    const values = !step.value && solutions.value.length === 1 ? solutions.value[0] : position.value.values
    const clashing = conflicts.value.flatMap((conflict) => conflict.cells)
    const options = (cell: number) =>
      differing.value.includes(cell)
        ? solutions.value.map((solution) => solution[cell]).sort((a, b) => a - b)
        : []
    return cellViews(puzzle.value, values, clashing, options)
  })

  const drawing = computed((): Drawing | undefined => {
    if (step.value) return walk.stop.value?.drawing ?? drawStep(step.value, position.value)
    return differing.value.length > 0
      ? { roles: new Map(differing.value.map((cell) => [cell, 'area'])) }
      : undefined
  })

  function stepText(index: number): string {
    const count = steps.value.length
    const isStuck = index === count - 1 && explanation.state.value === 'whole' && !explanation.isSolved.value
    const why = stepWording(steps.value[index], puzzle.value, language).why()
    return `${t('position', { step: index + 1, count })} ${why} ${isStuck ? t('stuck') : ''}`
  }

  const message = computed((): Message | undefined => {
    const [conflict] = conflicts.value
    const index = stepIndex.value
    if (solver.reader.error.value) return undefined
    if (conflict)
      return {
        text: () => conflictText(sudokuText, conflict, { puzzle: puzzle.value }, language),
        tone: 'error',
      }
    if (!analysis.value) {
      const intro = carriesRules(puzzle.value) ? 'pasteVariant' : 'intro'
      return hasClues(puzzle.value) ? undefined : { text: () => t(intro) }
    }
    if (index !== undefined) return { text: walk.stop.value?.text ?? (() => stepText(index)) }
    if (solutions.value.length === 0) return { text: () => t('none'), tone: 'error' }
    if (!puzzle.value.cells.includes(0)) return { text: () => t('complete') }
    const { grade, estimate = 0 } = analysis.value
    if (!grade) return { text: () => t('several', { count: differing.value.length }) }
    const level = () =>
      t('unique', {
        level: sudokuText(grade.difficulty),
        rating: formatTenths(grade.rating, language.locale.value),
      })
    const state = explanation.state.value
    const remarks = () => [
      grade.rating === BEYOND_PATTERNS
        ? t('beyond')
        : state === 'whole' && estimate && estimateText(sudokuText, estimate),
      state !== 'whole' && t(state, { count: steps.value.length }),
    ]
    return { text: () => [level(), ...remarks()].filter(Boolean).join(' ') }
  })

  return { cells, drawing, message, walk }
}
