import type { SudokuState } from '@puzzle-widgets/core'
import { computed } from 'vue'
import type { RaceContext, RemoteGame } from '../../../game/registration.js'
import { conflictsOf } from '../board/view.js'
import { isDigitFirst } from '../input/settings.js'
import { usePlayInput } from '../input/usePlayInput.js'
import { useRacePreferences } from './useRacePreferences.js'

export type RaceInput = ReturnType<typeof useRaceInput>

export function useRaceInput({ id, state, playable, play }: RemoteGame<SudokuState>, context: RaceContext) {
  const { options, isWide } = context
  const preferences = useRacePreferences(options)
  const digitFirst = () => isDigitFirst(preferences, options().input)
  const hasKeypad = () => isWide() || digitFirst() || preferences.docked
  const position = computed(() => {
    const { puzzle, values } = state.value
    const conflicts = conflictsOf(puzzle, values)
    return { id: id.value, puzzle, values, state: state.value, conflicts }
  })
  const input = usePlayInput(
    {
      position: () => position.value,
      isPlayable: () => playable.value,
      play,
      settings: () => preferences,
      hasFloatingKeypad: () => !hasKeypad(),
    },
    context,
  )
  return {
    ...input,
    preferences,
    digitFirst,
    hasKeypad,
    hidesClock: () => preferences.hideClock,
    choosesOrder: () => !options().input,
  }
}
