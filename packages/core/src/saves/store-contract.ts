import { PuzzleError } from '../game/errors.js'
import { invalidOption } from '../game/options.js'
import { range } from '../game/range.js'
import { canonical } from '../records/format.js'
import { uniqueId, userPrefix } from './keys.js'
import { AT_ONCE, inGroups, KEYS_A_REQUEST, listEntries, setEntries, type RecordStore } from './store.js'

/** More than one page of any store that reads in pages. */
const MANY = 1200

/**
 * The contract test of `RecordStore`, for any test runner. It rejects, naming the first rule that the
 * store breaks. It uses keys of its own among the user's, and removes them.
 */
export async function checkRecordStore(store: RecordStore, userId?: string | number): Promise<void> {
  const methods = [store?.list, store?.set, store?.delete, store?.subscribe ?? store?.list]
  if (methods.some((method) => typeof method !== 'function'))
    throw invalidOption('store', store, '{ list, set, delete, subscribe? }')
  const root = `${userPrefix(userId)}contract-${uniqueId()}/`
  const written = new Set<string>()
  const heard: string[] = []
  const unsubscribe = store.subscribe?.((keys) => heard.push(...keys))

  function set(key: string, value: unknown): Promise<void> {
    written.add(root + key)
    return store.set(root + key, value)
  }

  function demand(holds: boolean, rule: string): void {
    if (!holds) throw new PuzzleError('storage-failed', `The store breaks a rule: ${rule}.`)
  }

  async function expectListing(
    prefix: string,
    expected: Record<string, unknown>,
    rule: string,
  ): Promise<void> {
    const entries = (await listEntries(store, root + prefix)).map(({ key, value }) => [
      key.slice(root.length),
      value,
    ])
    const isRight = canonical(Object.fromEntries(entries)) === canonical(expected)
    demand(isRight && entries.length === Object.keys(expected).length, rule)
  }

  try {
    await expectListing('', {}, 'an unused prefix lists nothing')
    const value = { name: '张三 "😀"', list: [0, 1.5, null, false], nested: { empty: '' } }
    await set('a/1', value)
    await expectListing('a/1', { 'a/1': value }, 'a value comes back as it was set')
    await set('a/1', { other: 1 })
    await expectListing('a/', { 'a/1': { other: 1 } }, 'setting a key again replaces its value')

    await Promise.all(['a%/1', 'a_/1', 'A/1', 'ab/1'].map((key) => set(key, { key })))
    await expectListing('a/', { 'a/1': { other: 1 } }, 'a prefix is case-sensitive')
    await expectListing('a%', { 'a%/1': { key: 'a%/1' } }, 'a prefix has no wildcards')
    await expectListing('a_', { 'a_/1': { key: 'a_/1' } }, 'a prefix has no wildcards')

    await store.delete([`${root}a/1`, `${root}a`, `${root}absent`])
    await expectListing('a/', {}, 'a deleted key is gone')
    await expectListing('ab/', { 'ab/1': { key: 'ab/1' } }, 'deleting leaves other keys alone')

    const many = Object.fromEntries(range(MANY).map((index) => [`many/${index}`, { index }]))
    const entries = Object.entries(many).map(([key, value]) => ({ key: root + key, value }))
    for (const { key } of entries) written.add(key)
    await inGroups(AT_ONCE, entries, (group) => setEntries(store, group))
    await expectListing('many/', many, 'writes made at once are all kept and all listed')
    if (store.setMany) {
      await store.setMany([{ key: `${root}ab/1`, value: { again: true } }])
      await expectListing('ab/', { 'ab/1': { again: true } }, '`setMany` replaces a value, as `set` does')
    }
    const reports = heard.filter((key) => key === `${root}a/1`).length
    demand(!unsubscribe || reports >= 3, 'subscribers hear of every set and delete')
  } finally {
    unsubscribe?.()
    await inGroups(KEYS_A_REQUEST, [...written], (keys) => store.delete(keys))
  }
}
