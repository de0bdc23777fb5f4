import { faultsIn, linesIn, type BalanceMove, type BalanceState } from '@puzzle-widgets/core/internal/balance'
import { useGridInput, usePlaces, type Play } from '../../kit.js'
import { SYMBOLS } from './drawing.js'
import { useBalanceText } from './messages/text.js'

export function useInput(play: Play<BalanceState, BalanceMove>) {
  const t = useBalanceText(play.language)
  const places = usePlaces(play.language)
  /** The circle of the last tap. If the next makes a diamond of it, the two are one step to undo. */
  let tapped: { cell: number; state?: BalanceState } | undefined

  function put(cell: number, value: number, { puzzle }: BalanceState, continues = false): void {
    if (play.play({ cell, value, ...(continues && { continues }) }))
      play.say(
        () => t('placed', { cell: places.cell(cell, puzzle.size), symbol: t(SYMBOLS[value]) }),
        'spoken',
      )
  }

  function tap(cell: number, state: BalanceState): void {
    const value = (state.values[cell] + 1) % SYMBOLS.length
    put(cell, value, state, value === 2 && tapped?.cell === cell && tapped.state === state)
    tapped = { cell, state: play.state() }
  }

  function key(event: KeyboardEvent, cell: number, state: BalanceState): boolean {
    // By its place on the keyboard too, since some layouts need Shift for a digit, or have digits of their own.
    const digit = /^[012]$/.exec(event.key)?.[0] ?? /^Digit([012])$/.exec(event.code)?.[1]
    const value = event.key === 'Delete' || event.key === 'Backspace' ? '0' : digit
    if (value === undefined || event.ctrlKey || event.metaKey || event.altKey) return false
    put(cell, Number(value), state)
    return true
  }

  return useGridInput(play, {
    tap,
    key,
    rightClick: (cell, state) => put(cell, state.values[cell] === 2 ? 0 : 2, state),
    keysHelp: () => t('keysHelp'),
    goal: () => t('goal'),
    brokenRules: ({ puzzle, values }) =>
      linesIn(puzzle).flatMap((line) =>
        faultsIn(line, values).map(({ rule, cells }) => ({
          cells,
          text: () => t(`${rule}Broken`, { count: puzzle.size / 2 }),
        })),
      ),
  })
}
