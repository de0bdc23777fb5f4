import { presetsOf, type Choices } from '@puzzle-widgets/core/internal'
import { withChoicesFor, type AppChoices } from '../game/app-choices.js'
import { checkChoices } from '../game/settings.js'
import type { RaceGame } from './load-game.js'

/** What a new room may play: the app's `choices`, unless none of them can be raced. Throws if they are wrong. */
export function racedChoices({ info, view: { game } }: RaceGame, appChoices?: AppChoices): Choices {
  const raced = checkChoices(game, { size: game.race?.sizes })
  const { choices } = withChoicesFor<{ appChoices?: AppChoices; choices?: object }>(info, { appChoices })
  const wanted = checkChoices(game, choices)
  const sizes = wanted.size?.filter((size) => raced.size?.includes(size))
  const narrowed = { ...wanted, size: sizes?.length ? sizes : raced.size }
  return presetsOf(game, narrowed).length > 0 ? narrowed : raced
}
