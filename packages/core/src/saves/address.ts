// Where under `saves/` a card keeps its games.

import type { Daily } from '../game/daily.js'
import { fingerprint, keyPart } from './keys.js'

export interface Address {
  kind: string
  saveKey?: string
  /** The options that decide the puzzle. */
  source: string
  /** Tells look-alike cards without a `saveKey` apart. */
  place: string
}

/** No `saveKey` can begin like this, since `keyPart` would escape it. */
const DAILY = '~daily-'

/** What the slots of look-alike cards have in common. Each adds its number. */
export const stemOf = ({ kind, saveKey, source }: Address) =>
  `saves/${kind}/${keyPart(saveKey)}/${fingerprint(source)}-`

/** A daily puzzle has one slot, whichever card plays it. */
export const dailySlot = ({ game, date, edition }: Daily) =>
  `saves/${game}/${DAILY}${date}/${keyPart(edition)}/`

/** The date of the daily puzzle whose slot a key or a path is in, if it is in one. */
export const dateOfSlot = (path: string): string | undefined => path.split('/')[2]?.split(DAILY)[1]
