import { slidingRules, type SlidingState } from '@puzzle-widgets/core'
import { integerIn, slidingBasics, type RaceSettings } from '@puzzle-widgets/core/internal'
import { numeric } from '../../../game/options.js'
import type { RaceGameKind } from '../../../game/registration.js'
import { slidingInfo } from '../info.js'
import PlayableTiles from '../input/PlayableTiles.vue'
import { useTileInput } from '../input/useTileInput.js'
import SizePicker from './SizePicker.vue'

export const slidingRace: RaceGameKind<Extract<RaceSettings, { game: 'sliding' }>, SlidingState> = {
  kind: slidingInfo,
  rules: slidingRules,
  completion: slidingBasics.completion,
  settingsFor: ({ size }) => ({ game: 'sliding', size: integerIn('size', numeric(size ?? 4), 3, 10) }),
  SettingsPicker: SizePicker,
  describe: ({ size }) => `${size}×${size}`,
  useInput: ({ id, state, playable, play }, context) =>
    useTileInput(
      { id: () => id.value, board: () => state.value, isPlayable: () => playable.value, play },
      context,
    ),
  Board: PlayableTiles,
}
