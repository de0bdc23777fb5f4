import { presetsOf, type Choices, type SettingName } from '@puzzle-widgets/core/internal'
import type { RaceSettings } from '@puzzle-widgets/core/internal/race'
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

/** The host's props overrule the choices, so the picker must be able to show the settings that they lead to. */
export function choicesWith(choices: Choices, settings: RaceSettings): Choices {
  return Object.fromEntries(
    Object.entries<readonly unknown[] | undefined>(choices).map(([name, list]) => {
      const value = settings[name as SettingName]
      return [name, !list || list.includes(value) ? list : [value, ...list]]
    }),
  )
}
