import { availableDifficulties, sudokuRules, type SudokuState } from '@puzzle-widgets/core'
import { oneOf, sudokuBasics, type RaceSettings } from '@puzzle-widgets/core/internal'
import { numeric } from '../../../game/options.js'
import type { RaceGameKind } from '../../../game/registration.js'
import CageSums from '../board/variants/CageSums.vue'
import { sudokuInfo } from '../info.js'
import PlayableGrid from '../input/PlayableGrid.vue'
import { useSudokuText } from '../messages/board.js'
import LevelPicker from './LevelPicker.vue'
import NoteTools from './NoteTools.vue'
import RaceKeypad from './RaceKeypad.vue'
import RaceSwitches from './RaceSwitches.vue'
import { useRaceInput } from './useRaceInput.js'

type Settings = Extract<RaceSettings, { game: 'sudoku' }>

const SIZES_TO_RACE = [4, 6, 9] as const

export const sudokuRace: RaceGameKind<Settings, SudokuState> = {
  kind: sudokuInfo,
  rules: sudokuRules,
  completion: sudokuBasics.completion,
  settingsFor(props) {
    const size = oneOf('size', numeric(props.size ?? 9), SIZES_TO_RACE)
    const variant = props.variant ?? undefined
    const levels = availableDifficulties({ size, variant })
    const difficulty = oneOf('difficulty', props.difficulty ?? 'easy', levels)
    return { game: 'sudoku', size, difficulty, variant }
  },
  SettingsPicker: LevelPicker,
  describe({ size, difficulty, variant = 'classic' }, language) {
    const t = useSudokuText(language)
    const parts = [t(difficulty), size !== 9 && `${size}×${size}`, variant !== 'classic' && t(variant)]
    return parts.filter(Boolean).join(' · ')
  },
  useInput: useRaceInput,
  Board: PlayableGrid,
  Keypad: RaceKeypad,
  Switches: RaceSwitches,
  Tools: NoteTools,
  Note: CageSums,
}
