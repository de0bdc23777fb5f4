import { watchAccount } from '../../../storage/connect.js'
import type { StorageProps } from '../../../storage/options.js'
import { keepSettings, settingsGroup } from '../../../storage/settings.js'
import { SUDOKU_PREFERENCES } from '../game/preferences.js'
import { reactive } from 'vue'
const createPreferences = () => reactive({ ...SUDOKU_PREFERENCES, hideClock: false })

/** The settings of the player's `SudokuWidget`, which a race reads and changes too. */
export function useRacePreferences(options: () => StorageProps) {
  const preferences = createPreferences()
  watchAccount(options, (account) => {
    Object.assign(preferences, createPreferences())
    return account && keepSettings(account, settingsGroup('sudoku'), preferences)
  })
  return preferences
}
