import { describe, expect, it } from 'vitest'
import { createMemoryStore } from './memory-store.js'
import { checkRecordStore } from './store-contract.js'

const FAULTS = {
  'case-sensitive': (store) => ({
    list: async (prefix) => (await store.list('')).filter(({ key }) => key.toLowerCase().startsWith(prefix)),
  }),
  'all listed': (store) => ({ list: async (prefix) => (await store.list(prefix)).slice(0, 1000) }),
  'deleted key is gone': () => ({ delete: async () => {} }),
  'writes made at once': () => ({ setMany: async () => {} }),
  'must return an array': () => ({ list: async () => ({ code: 200, msg: 'ok', data: [] }) }),
  'subscribers hear': () => ({ subscribe: () => () => {} }),
  'comes back as it was set': (store) => ({ set: (key, value) => store.set(key, JSON.stringify(value)) }),
}

describe('the store contract', () => {
  it('is met by the memory store, and leaves nothing behind', async () => {
    const store = createMemoryStore()
    await checkRecordStore(store)
    expect(await store.list('')).toEqual([])
  })

  it.each(Object.entries(FAULTS))('catches a store that breaks "%s"', async (rule, fault) => {
    const store = createMemoryStore()
    await expect(checkRecordStore({ ...store, ...fault(store) })).rejects.toThrow(rule)
  })
})
