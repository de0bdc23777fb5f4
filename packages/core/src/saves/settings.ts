import { isEntry, isObject, revisionOf, under, type Check, type Entries } from '../records/format.js'
import type { Account } from './account.js'
import { OVERVIEW, splitKey } from './keys.js'

export type Settings = Record<string, string | boolean>

export const isSettingsEntry = (value: unknown) => isEntry(value, { values: isObject as Check<Settings> })

/**
 * Every setting by `<group>/<name>`, which is its key. An entry without a `revision` is from version 0.2 or before:
 * its key names only the group, and a setting's own entry overrules it.
 */
export function settingsIn(entries: Entries): Map<string, Settings[string]> {
  const sorted = [...under(entries, OVERVIEW)].sort(([, a], [, b]) => revisionOf(a) - revisionOf(b))
  const settings = sorted.flatMap(([key, value]) =>
    Object.entries(isSettingsEntry(value) ? value.values : {}).map(
      ([name, setting]) =>
        [key.slice(OVERVIEW.length) + (revisionOf(value) ? '' : `/${name}`), setting] as const,
    ),
  )
  return new Map(settings)
}

export const unreadableSettings = ({ overview }: Account, group: string): string[] =>
  [...under(overview(), OVERVIEW + group)].flatMap(([key, value]) => (isSettingsEntry(value) ? [] : key))

export function writeSetting(account: Account, path: string, value: Settings[string], write = account.write) {
  // The time orders changes made on different devices.
  const revision = Math.max(Date.now(), revisionOf(account.overview().get(OVERVIEW + path)) + 1)
  return write(OVERVIEW + path, { values: { [splitKey(path)[1]]: value }, revision })
}

/** Follows the user's settings. None is ever deleted, so any that the store loses is written again. */
export function watchSettings(account: Account, onChange: (settings: ReturnType<typeof settingsIn>) => void) {
  const [view, stop] = account.watch(OVERVIEW, ({ lost = new Map() }) => {
    const isStillLost = (key: string) =>
      revisionOf(view.entries.get(key) ?? { revision: -1 }) < revisionOf(lost.get(key))
    account.repair(new Map([...lost].filter(([key, value]) => isSettingsEntry(value) && isStillLost(key))))
    onChange(settingsIn(view.entries))
  })
  onChange(settingsIn(view.entries))
  return stop
}
