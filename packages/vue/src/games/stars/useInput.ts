import {
  ruledOutIn,
  type StarsMark,
  type StarsMove,
  type StarsState,
} from '@puzzle-widgets/core/internal/stars'
import { isShortcut, useGridInput, usePlaces, type DragStep, type Play } from '../../kit.js'
import { brokenRulesIn } from './broken-rules.js'
import { useStarsText } from './messages/text.js'

export type StarsInput = ReturnType<typeof useInput>

const NEXT_MARK = { empty: 'cross', cross: 'star', star: 'empty' } as const

export function useInput(play: Play<StarsState, StarsMove>) {
  const t = useStarsText(play.language)
  const places = usePlaces(play.language)
  const crossesItself = () => !!play.preferences.autoCross
  let stroke: { mark: 'cross' | 'empty'; count: number }

  function put(cell: number, mark: StarsMark, { puzzle }: StarsState, group?: number): void {
    if (play.play({ cells: [cell], mark }, group))
      play.say(() => t('marked', { cell: places.cell(cell, puzzle.size), mark: t(mark) }), 'spoken')
  }

  const toggle = (cell: number, mark: StarsMark, state: StarsState) =>
    put(cell, state.marks[cell] === mark ? 'empty' : mark, state)

  function tap(cell: number, state: StarsState): void {
    const isAutomatic = state.marks[cell] === 'empty' && crossesItself() && ruledOutIn(state)[cell]
    const mark = isAutomatic ? 'star' : NEXT_MARK[state.marks[cell]]
    // The two taps that make a star are one step to undo.
    put(cell, mark, state, mark === 'empty' ? undefined : cell)
  }

  /** A stroke from a cross clears crosses, and any other makes them. Neither touches a star. */
  function drag({ from, entered, isFirst }: DragStep, { marks }: StarsState): void {
    if (isFirst) stroke = { mark: marks[from] === 'cross' ? 'empty' : 'cross', count: 0 }
    const { mark, count } = stroke
    const cells = [from, ...entered].filter((cell) => marks[cell] !== 'star' && marks[cell] !== mark)
    if (cells.length === 0 || !play.play({ cells, mark }, stroke)) return
    stroke.count += cells.length
    play.say(() => t(mark === 'cross' ? 'crossedOut' : 'cleared', { count: count + cells.length }), 'spoken')
  }

  function key(event: KeyboardEvent, cell: number, state: StarsState): boolean {
    if (isShortcut(event, 's')) toggle(cell, 'star', state)
    else if (isShortcut(event, 'x')) toggle(cell, 'cross', state)
    else if (event.key === 'Delete' || event.key === 'Backspace') put(cell, 'empty', state)
    else return false
    return true
  }

  const grid = useGridInput(play, {
    tap,
    drag,
    key,
    rightClick: (cell, state) => toggle(cell, 'star', state),
    keysHelp: () => t('keysHelp'),
    goal: () => t('goal'),
    brokenRules: (state) => brokenRulesIn(state, t),
  })
  return { ...grid, crossesItself }
}
