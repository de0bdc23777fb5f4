import type { Settings } from '@puzzle-widgets/core/internal/saves'
import { reactive } from 'vue'
import { watchAccount } from '../storage/connect.js'
import type { StorageProps } from '../storage/options.js'
import { keepSettings, settingsGroup } from '../storage/settings.js'
import type { RaceGame } from './load-game.js'

/** The player's settings for the game's own card, which a race reads and changes too. */
export function usePreferences({ info, view }: RaceGame, options: () => StorageProps) {
  const defaults: Settings & { hideClock: boolean } = { hideClock: false, ...view.preferences }
  const preferences = reactive({ ...defaults })
  watchAccount(options, (account) => {
    Object.assign(preferences, defaults)
    return account && keepSettings(account, settingsGroup(info.name), preferences)
  })
  return preferences
}
