import { slidingSettings } from '@puzzle-widgets/core/internal/sliding'
import type { GameInfo } from '../../game/info.js'
import { useSlidingNames } from './messages/names.js'

export const slidingInfo: GameInfo = {
  ...slidingSettings,
  name: 'sliding',
  title: (language) => useSlidingNames(language)('name'),
  isSpeedGame: true,
}
