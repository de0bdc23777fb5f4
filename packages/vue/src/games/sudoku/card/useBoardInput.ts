import type { SudokuMove, SudokuState } from '@puzzle-widgets/core'
import { sudokuBasics } from '@puzzle-widgets/core/internal/sudoku'
import { computed } from 'vue'
import type { Play } from '../../../card/view.js'
import { firstSettings } from '../../../game/settings.js'
import { conflictsOf, type SudokuBoardPosition } from '../board/view.js'
import type { SudokuWidgetProps } from '../game/options.js'
import type { SUDOKU_PREFERENCES } from '../game/preferences.js'
import type { SudokuGame } from '../game/useSudokuGame.js'
import { isDigitFirst } from '../input/settings.js'
import { usePlayInput } from '../input/usePlayInput.js'

export type SudokuBoardInput = ReturnType<typeof useBoardInput>

const KEYPAD_PX = { oneRow: 50, twoRows: 96 }
const NARROWEST_ONE_ROW_PX = 300

/** The cells' input in a card or a race, and where its keypad goes. */
export function useBoardInput(
  play: Play<SudokuState, SudokuMove, SudokuWidgetProps, typeof SUDOKU_PREFERENCES>,
) {
  const { preferences, layout, props } = play
  const game = play.game as SudokuGame | undefined

  /** Only the card's own game knows more of its entries than whether they clash. */
  const position = computed((): SudokuBoardPosition => {
    if (game && !play.isPlayback()) return game.position.value
    const state = play.state()
    const { puzzle, values } = state ?? {}
    return {
      id: play.id(),
      puzzle,
      values,
      state,
      conflicts: state ? conflictsOf(state.puzzle, state.values) : [],
    }
  })

  const digitFirst = () => isDigitFirst(preferences, props().input)

  /** Where the host or the player wants the keypad, if either has said. */
  function chosenKeypad() {
    const { keypad, input } = props()
    if (keypad) return keypad === 'floating' && input === 'digit-first' ? 'docked' : keypad
    return digitFirst() || preferences.docked ? 'docked' : undefined
  }

  const keypadMode = () => chosenKeypad() ?? (layout.shape.value === 'wide' ? 'docked' : 'floating')

  const heightOfKeys = (size: unknown) =>
    Number(size) > 9 || layout.width.value < NARROWEST_ONE_ROW_PX ? KEYPAD_PX.twoRows : KEYPAD_PX.oneRow

  function keypadHeight(): number {
    const { keypad, input, puzzle, choices } = props()
    if (keypad !== 'docked' && (input !== 'digit-first' || keypad === 'none')) return 0
    return heightOfKeys(firstSettings(sudokuBasics, props(), puzzle === undefined ? choices : undefined).size)
  }

  // A game's card has reserved the room that its host asked for, and a race has reserved none.
  const size = computed(() => play.state()?.puzzle.size)
  layout.addRow(() =>
    chosenKeypad() === 'docked' ? Math.max(0, heightOfKeys(size.value) - (game ? keypadHeight() : 0)) : 0,
  )

  const cells = usePlayInput(
    {
      ...play,
      position: () => position.value,
      settings: () => preferences,
      hasFloatingKeypad: () => keypadMode() === 'floating',
      hasNotes: () => play.isOn('notes'),
      onBoardError: (error) => game?.options().onError?.(error),
      isExplaining: () => !!play.drawing(),
    },
    play,
  )

  return { ...cells, play, digitFirst, hasKeypad: () => keypadMode() === 'docked', keypadHeight }
}
