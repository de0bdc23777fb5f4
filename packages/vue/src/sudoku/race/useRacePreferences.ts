import { watchAccount } from '../../storage/connect.js'
import type { StorageProps } from '../../storage/options.js'
import { keepSettings, settingsGroup } from '../../storage/settings.js'
import { sudokuKind } from '../game/kind.js'
import { createPreferences } from '../game/preferences.js'

/** The settings of the player's `SudokuWidget`, which a race reads and changes too. */
export function useRacePreferences(options: () => StorageProps) {
  const preferences = createPreferences()
  watchAccount(options, (account) => {
    Object.assign(preferences, createPreferences())
    return account && keepSettings(account, settingsGroup(sudokuKind.name), preferences)
  })
  return preferences
}
