import { userPrefix } from '@puzzle-widgets/core/internal/saves'
import { ownerOf, senders, type Sender, type SubmitOptions } from './senders.js'
import { keeperOf, type Unsent } from './unsent.js'

/**
 * The cards of whoever is signed in. Of several users, that is the latest. A card without `user-id` names
 * nobody, so it displaces no user and none displaces it.
 */
export function signedInSenders(): Sender[] {
  const nobody = userPrefix()
  const latest = [...senders]
    .map(ownerOf)
    .filter((owner) => owner !== nobody)
    .at(-1)
  return [...senders].filter((sender) => [nobody, latest].includes(ownerOf(sender)))
}

/** The function that may be given an ending now, if any. */
export function submitFor(item: Unsent): SubmitOptions['submit'] {
  const own = signedInSenders().filter(
    (sender) =>
      ownerOf(sender) === item.owner && (!item.keeper || item.keeper === keeperOf(sender.options())),
  )
  if (own.length === 0) return undefined
  const appSubmit = item.isAppWide && own.map(({ options }) => options().appSubmit).find(Boolean)
  if (appSubmit) return appSubmit

  const alike = own.filter(({ options, games }) => {
    const { submit, saveKey } = options()
    return submit && (saveKey || '') === (item.saveKey || '') && games().includes(item.ending.game)
  })
  // The card's present function comes first, since the one that it had may hold an expired token.
  const itself = alike.find(({ place }) => place === item.place)
  return itself?.options().submit ?? item.submit ?? alike[0]?.options().submit
}
