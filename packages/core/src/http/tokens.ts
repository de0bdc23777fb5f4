import { invalidOption } from '../game/options.js'
import { isText } from '../records/format.js'
import { userPrefix } from '../saves/keys.js'
import { storageError } from '../saves/store.js'
import { inTime } from '../saves/timers.js'

export type TokenSource = string | (() => string | Promise<string>)

interface Token {
  text: string
  /** It has been asked for earlier, so it may have expired since. */
  isReused: boolean
  /** Makes the next request ask for another. */
  discard(): void
}

function checked(text: unknown): string {
  if (isText(text) && text !== '') return text
  throw storageError(invalidOption('token', text, 'the signed-in user’s token').message)
}

/**
 * Gives a function that finds the token for a request about `owner`'s keys. An async source may be a network
 * call, so its token is kept, but only for the user whose request asked for it.
 */
export function keepTokens(source: TokenSource, patience: number): (owner: string) => Promise<Token> {
  let kept: { owner: string; text: Promise<string> } | undefined
  let latestOwner: string

  return async (owner) => {
    latestOwner = owner
    // Without a user id, a change of user would not show.
    const isReused = kept?.owner === owner && owner !== userPrefix()
    if (!kept || !isReused) {
      kept = undefined
      const given = isText(source) ? source : source()
      if (isText(given)) return { text: checked(given), isReused: false, discard() {} }
      kept = { owner, text: inTime(Promise.resolve(given), patience).then(checked) }
    }
    const used = kept
    const discard = () => void (kept === used && (kept = undefined))
    used.text.catch(discard)
    const text = await used.text
    // The token that has arrived may already be the next user's.
    if (latestOwner !== owner) throw storageError('the user changed while their token was being fetched')
    return { text, isReused, discard }
  }
}
