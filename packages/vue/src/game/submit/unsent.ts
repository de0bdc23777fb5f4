// Endings that `submit` has not taken yet, and where they are kept meanwhile.

import { accountOf, type Account } from '@puzzle-widgets/core/internal/saves'
import { browserStore } from '../../storage/browser-store.js'
import { findAccount } from '../../storage/connect.js'
import { keepsNothing, type StorageProps } from '../../storage/options.js'
import type { EndEvent } from '../events.js'
import type { SubmitOptions } from './senders.js'

/** What is stored. A function cannot be, so the other fields find the ending's `submit` after a reload. */
export interface UnsentEntry {
  ending: EndEvent<unknown>
  isAppWide: boolean
  saveKey?: string
  place?: string
}

export interface Unsent extends UnsentEntry {
  /** The prefix of its user's keys. */
  owner: string
  keeper?: Account
  /** These two are known only to the page on which the game ended. */
  submit?: SubmitOptions['submit']
  stored?: Promise<void>
}

/** By their keys, which sort by age. */
export const unsent = new Map<string, Unsent>()

/** The browser keeps them if it can, since a host's store is usually down when its `submit` is. */
export function keeperOf(options: StorageProps): Account | undefined {
  if (keepsNothing(options.store)) return undefined
  return globalThis.indexedDB ? accountOf(browserStore, options.userId, true) : findAccount(options)
}
