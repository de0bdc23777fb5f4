import {
  keyPart,
  watchSettings,
  writeSetting,
  type Account,
  type Settings,
} from '@puzzle-widgets/core/internal/saves'
import { watch } from 'vue'

/** The stored group of a card's settings. */
export const settingsGroup = (kind: string, saveKey?: string) => `${kind}/${keyPart(saveKey)}`

/** Keeps a reactive object and a stored group of settings the same, until it is stopped. */
export function keepSettings(account: Account, group: string, values: Settings): () => void {
  const known = { ...values }
  const stopReading = watchSettings(account, (stored) => {
    for (const name in values) {
      const value = stored.get(`${group}/${name}`)
      if (value !== undefined && typeof value === typeof values[name]) values[name] = known[name] = value
    }
  })

  function writeChanges(): void {
    for (const name in values)
      if (values[name] !== known[name])
        void writeSetting(account, `${group}/${name}`, (known[name] = values[name]))
  }

  const stopWriting = watch(values, writeChanges, { flush: 'sync' })
  return () => (stopReading(), stopWriting())
}
