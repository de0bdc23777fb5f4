import { endOf, type PathReason, type PathState } from '@puzzle-widgets/core/internal/path'
import { usePlaces, type ExplainHint } from '../../kit.js'
import type { PathDrawing } from './drawing.js'
import { usePathText } from './messages/text.js'
import { sideOf } from './sides.js'

const PLAIN_SENTENCES = { 'only-way': 'onlyWay', 'two-ways': 'twoWays', noted: 'followNote' } as const

const explain: ExplainHint<PathReason, PathState, PathDrawing> = (reason, state, language) => {
  const t = usePathText(language)
  const places = usePlaces(language)
  const end = endOf(state)
  const nameOf = (cell: number) => places.cell(cell, state.puzzle.size)
  const lookAt = (cell: number, area = [cell]) => ({
    text: () => t(cell === end ? 'lookAtEnd' : 'look', { cell: nameOf(cell) }),
    drawing: { area },
  })

  if (reason.type === 'certain') {
    const area = [...new Set(reason.pieces.on.flat())]
    const why = { text: () => t('certain'), drawing: { targets: area, forced: reason.pieces } }
    return { look: lookAt(area[0], area), why, done: () => t('notedIt') }
  }

  if (reason.type === 'trial') {
    const { supposed, forced, fault, cells } = reason
    const [pair] = [...supposed.on, ...supposed.off]
    const [from, to] = pair[1] === end ? [end, pair[0]] : pair
    const supposition = () =>
      t(supposed.on.length > 0 ? 'supposeOn' : 'supposeOff', {
        cell: nameOf(from),
        side: t(sideOf(from, to)),
      })
    return {
      look: { text: supposition, drawing: { area: [from, to], supposed } },
      why: {
        text: () => t(fault === 'dead-end' ? 'deadEnd' : fault, { cell: nameOf(cells[0]) }),
        drawing: { wrong: cells, supposed, forced },
      },
      done: () => t(reason.leadsOn ? 'advanced' : 'notedIt'),
    }
  }

  const { type, next } = reason
  const drawing = { area: [type === 'two-ways' ? next : end], way: [end, next] }
  const text = () => t(PLAIN_SENTENCES[type], { side: t(sideOf(end, next)) })
  return { look: lookAt(end), why: { text, drawing }, done: () => t('advanced') }
}

export default explain
