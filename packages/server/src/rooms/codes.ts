// The codes that the server gives to rooms. A page passes such a code and a host's name for a room in the same
// prop, so they are remembered, to tell an old invitation from a name.

import { randomInt } from 'node:crypto'
import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import type { Queries } from '../database/schema.js'
import { TIMES } from '../limits.js'
import type { Room } from './room.js'

/** Without 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, or U and V. */
const CODE_ALPHABET = '34679ACDEFGHJKMNPQRTWXY'

export function drawCode(): string {
  const drawCharacter = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]
  return Array.from({ length: RACE_LIMITS.codeLength }, drawCharacter).join('')
}

export async function rememberCode(trx: Queries, { team, code, activeAt }: Room): Promise<void> {
  await trx
    .insertInto('puzzle_drawn_codes')
    .values({ team, code, drawn_at: activeAt })
    .onConflict((conflict) => conflict.columns(['team', 'code']).doUpdateSet({ drawn_at: activeAt }))
    .execute()
}

export async function wasDrawn(trx: Queries, key: { team: string; code: string }): Promise<boolean> {
  const drawn = trx.selectFrom('puzzle_drawn_codes').where(({ and }) => and(key))
  return (await drawn.select('code').executeTakeFirst()) !== undefined
}

export async function forgetOldCodes(queries: Queries, now: number): Promise<void> {
  await queries
    .deleteFrom('puzzle_drawn_codes')
    .where('drawn_at', '<', now - TIMES.drawnCode)
    .execute()
}
