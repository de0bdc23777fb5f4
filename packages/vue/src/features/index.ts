import type { Feature } from '../card/features.js'
import { dailyFeature, dailyOffers } from './daily/index.js'
import { fullscreenFeature } from './fullscreen/index.js'
import { helpFeature } from './help/index.js'
import { hintsFeature } from './hints/index.js'
import { opponentFeature } from './opponent/index.js'
import { recordsFeature } from './records/index.js'
import { revealFeature } from './reveal/index.js'
import { shareFeature } from './share/index.js'

/** A game's own features among those of every game, in the order of their buttons and menu items. */
export function featuresWith(own: readonly Feature<never>[] = []): Feature<never>[] {
  const unlessOwn = (...shared: Feature<never>[]) =>
    shared.filter(({ name }) => !own.some((one) => one.name === name))
  return [
    ...unlessOwn(dailyFeature),
    ...dailyOffers,
    ...unlessOwn(opponentFeature),
    ...own,
    ...unlessOwn(hintsFeature, revealFeature, recordsFeature, shareFeature, helpFeature, fullscreenFeature),
  ]
}
