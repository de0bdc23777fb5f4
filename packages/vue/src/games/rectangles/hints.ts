import type { RectanglesReason, RectanglesState } from '@puzzle-widgets/core/internal/rectangles'
import { usePlaces, type ExplainHint } from '../../kit.js'
import { sidesOf, type RectanglesDrawing } from './drawing.js'
import { useRectanglesText } from './messages/text.js'

const explain: ExplainHint<RectanglesReason, RectanglesState, RectanglesDrawing> = (
  reason,
  { puzzle },
  language,
) => {
  const t = useRectanglesText(language)
  const places = usePlaces(language)
  const { box, settled } = reason
  const own = puzzle.clues[reason.clue].cell
  const about = (key: Parameters<typeof t>[0], cell: number) => () =>
    t(key, { cell: places.cell(cell, puzzle.size) })
  const lookAtClue = { text: about('lookAtClue', own), drawing: { area: [own] } }
  const done = () => (settled ? t('drawn', sidesOf(settled)) : t('notedIt'))
  const concluded = (text: () => string) => () => (settled ? t('settled', { reason: text() }) : text())

  if (reason.technique === 'one-owner') {
    const look = { text: about('lookAtCell', reason.cell), drawing: { area: [reason.cell] } }
    const drawing = { targets: [reason.cell, own], box: settled ?? box }
    return { look, why: { text: concluded(about('oneOwner', own)), drawing }, done }
  }
  if (reason.technique === 'strands') {
    const victim = 'cell' in reason ? reason.cell : puzzle.clues[reason.starved].cell
    const text = concluded(about('cell' in reason ? 'strandsCell' : 'strandsClue', victim))
    return { look: lookAtClue, why: { text, drawing: { area: [victim], refuted: box, box: settled } }, done }
  }
  const text = () => t(reason.technique === 'one-fit' ? 'oneFit' : 'sharedCells')
  return { look: lookAtClue, why: { text, drawing: { targets: [own], box } }, done }
}

export default explain
