import type { StarsState, StarsStep, Units } from '@puzzle-widgets/core/internal/stars'
import { columnOf, range, rowOf } from '@puzzle-widgets/core/kit'
import { usePlaces, type ExplainHint } from '../../kit.js'
import type { StarsDrawing } from './drawing.js'
import { useStarsText } from './messages/text.js'

const SENTENCES = {
  single: 'single',
  confined: 'confined',
  'blocks-unit': 'blocks',
  'set-2': 'set',
  'set-3+': 'set',
} as const

function cellsOf({ kind, indexes }: Units, { puzzle: { size, regions } }: StarsState): number[] {
  const indexOf = (cell: number) =>
    ({ row: rowOf(cell, size), column: columnOf(cell, size), region: regions[cell] })[kind]
  return range(size * size).filter((cell) => indexes.includes(indexOf(cell)))
}

const explain: ExplainHint<StarsStep, StarsState, StarsDrawing> = (step, state, language) => {
  const t = useStarsText(language)
  const places = usePlaces(language)
  const { technique, units, within, stars, crosses } = step

  function nameOf({ kind, indexes }: Units): string {
    if (kind !== 'region') return places.lines(kind, indexes)
    return t(indexes.length > 1 ? 'regions' : 'region', {
      list: places.list(indexes.map((index) => index + 1)),
    })
  }
  const regionsIn = (some?: Units) => (some?.kind === 'region' ? some.indexes : [])
  const starCell = () => stars.map((cell) => places.cell(cell, state.puzzle.size)).join()
  const look = { area: cellsOf(units, state), named: regionsIn(units), showsRuledOut: true }

  return {
    look: { text: () => t('look', { units: nameOf(units) }), drawing: look },
    why: {
      text: () =>
        t(SENTENCES[technique], { units: nameOf(units), within: within && nameOf(within), cell: starCell() }),
      drawing: {
        ...look,
        beside: within && cellsOf(within, state),
        named: [...look.named, ...regionsIn(within)],
        targets: [...stars, ...crosses],
        mark: stars.length > 0 ? 'star' : 'cross',
      },
    },
    done: () =>
      stars.length > 0
        ? t('marked', { cell: starCell(), mark: t('star') })
        : t('crossedOut', { count: crosses.length }),
  }
}

export default explain
