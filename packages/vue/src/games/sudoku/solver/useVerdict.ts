import type { Step } from '@puzzle-widgets/core'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Message } from '../../../game/board-context.js'
import { formatTenths } from '../../../i18n/decimal.js'
import type { Language } from '../../../i18n/language.js'
import { cellViews, type Drawing } from '../board/view.js'
import { conflictText, estimateText } from '../board/wording.js'
import type { Finding } from '../drawing/review.js'
import { reviewText } from '../drawing/wording.js'
import { drawStep, type Position } from '../features/hints/draw.js'
import { useWalk } from '../features/hints/useWalk.js'
import { stepWording } from '../features/hints/wording.js'
import { useSudokuText } from '../messages/board.js'
import { useDrawingText } from '../messages/drawing.js'
import { useSolverText } from '../messages/features.js'
import { hasClues } from './empty-board.js'
import type { Solver } from './useAnalysis.js'

/** The rating of a puzzle that no pattern finishes. */
const BEYOND_PATTERNS = 10

/** What the solver's board and message line show for an analysis. `hidesSolution` keeps that until it is asked for. */
export function useVerdict(solver: Solver, language: Language, hidesSolution: boolean) {
  const { editor, analysis, steps, stepIndex, position, explanation } = solver
  const { puzzle, review, isSketch, tool } = editor
  const drawingText = useDrawingText(language)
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

  const isHidden = ref(hidesSolution)
  watch(puzzle, () => (isHidden.value = hidesSolution))
  const showsSolution = computed(() => solutions.value.length === 1 && !step.value && !isHidden.value)

  function showSolution(): void {
    stepIndex.value = undefined
    isHidden.value = false
  }

  const cells = computed(() => {
    const values = showsSolution.value ? solutions.value[0] : position.value.values
    const { conflicts, findings } = review.value
    // The pieces of a region that is still short of cells may yet be joined.
    const isScattered = ({ kind, cells }: Finding) => kind === 'inPieces' && cells.length >= puzzle.value.size
    const marked = findings.filter((finding) => finding.isFault || (isSketch.value && isScattered(finding)))
    const invalid = [...conflicts, ...marked].flatMap((each) => each.cells)
    const options = (cell: number) =>
      differing.value.includes(cell)
        ? solutions.value.map((solution) => solution[cell]).sort((a, b) => a - b)
        : []
    return cellViews(puzzle.value, values, invalid, options)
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

  function introText(): string {
    return tool.value === 'clues' ? t('intro') : drawingText(`${tool.value}Intro`)
  }

  function resultOf({ grade, estimate = 0 }: NonNullable<typeof analysis.value>): Message {
    if (solutions.value.length === 0) return { text: () => t('none'), tone: 'error' }
    if (!puzzle.value.cells.includes(0)) return { text: () => t('complete') }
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
  }

  const message = computed((): Message | undefined => {
    const { conflicts, findings, uncaged, unpainted } = review.value
    const [conflict] = conflicts
    const index = stepIndex.value
    const gaps = () => reviewText(drawingText, review.value)
    if (editor.reader.error.value) return undefined
    if (findings.some(({ isFault }) => isFault)) return { text: gaps, tone: 'error' }
    if (conflict)
      return {
        text: () => conflictText(sudokuText, conflict, { puzzle: puzzle.value }, language),
        tone: 'error',
      }
    if (index !== undefined) return { text: walk.stop.value?.text ?? (() => stepText(index)) }
    if (analysis.value) {
      const { text, tone } = resultOf(analysis.value)
      return { text: () => `${text()} ${gaps()}`.trim(), tone }
    }
    const untouched = { cages: uncaged, regions: unpainted, clues: [] }[tool.value]
    const isBeginning = !hasClues(puzzle.value) || untouched.length === puzzle.value.cells.length
    return { text: isBeginning ? introText : gaps }
  })

  return { cells, drawing, message, walk, showsSolution, showSolution }
}
