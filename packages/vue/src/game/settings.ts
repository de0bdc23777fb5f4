import type { GameSettings } from '@puzzle-widgets/core'
import {
  checkSetting,
  invalidOption,
  parseSettings,
  settingsOf,
  type Choices,
  type GameBasics,
  type Pickable,
  type SettingName,
} from '@puzzle-widgets/core/internal'
import type { GameInfo } from './info.js'
import { defined, numeric } from './options.js'
import type { Setup } from './setup.js'

// How a host's props and the player's picks become a game's settings.

/** One list of the `choices` prop, if the host gives it. */
function listIn(choices: object | undefined, name: SettingName): unknown[] | undefined {
  if (typeof (choices ?? {}) !== 'object' || Array.isArray(choices))
    throw invalidOption('choices', choices, '{ size: […] }')
  const list: unknown = Reflect.get(Object(choices), name)
  if (list == null) return undefined
  if (!Array.isArray(list) || list.length === 0) throw invalidOption(`choices.${name}`, list, '[…]')
  return list.map(numeric)
}

/** What the player may pick of each of the game's settings. Throws if the host's lists are wrong. */
export function checkChoices(game: Pickable, choices?: object): Choices {
  return Object.fromEntries(
    settingsOf(game).map(([name, setting]) => {
      const list = listIn(choices, name)?.map((item) => checkSetting(setting, `choices.${name}`, item))
      // Levels keep the game's order, from the easiest.
      const ordered =
        list && name === 'difficulty' ? setting.offered.filter((level) => list.includes(level)) : list
      return [name, ordered ?? setting.offered]
    }),
  )
}

/** The same, for a picker. Wrong lists count as none, since the card is showing that error. */
export function offeredChoices(game: Pickable, choices?: object): Choices {
  try {
    return checkChoices(game, choices)
  } catch {
    return checkChoices(game)
  }
}

/** The wanted value, unless the list rules it out. */
export const firstChoice = <Item>(list: readonly Item[] | undefined, wanted: Item): Item =>
  Array.isArray(list) && list.length > 0 && !list.map(numeric).includes(wanted) ? list[0] : wanted

/** The settings of the first game, not yet checked: each prop, or else the usual value as far as `choices` allows. */
export function firstSettings(game: Pickable, props: GameSettings, choices?: Choices): GameSettings {
  return Object.fromEntries(
    settingsOf(game).map(([name, { usual }]) => [
      name,
      numeric(props[name] ?? firstChoice(choices?.[name], usual)),
    ]),
  )
}

/** The same, as far as a game's entry in the list can tell. Cards and tiles name their saves after it. */
export function askedSettings({ settings }: GameInfo, props: GameSettings, choices?: Choices): GameSettings {
  const { difficulty, size, variant } = props
  return settings
    ? firstSettings({ settings }, props, choices)
    : (defined({ difficulty, size: numeric(size), variant }) as GameSettings)
}

/** The settings that a puzzle on the board has. */
export function settingsOn(game: GameBasics, { puzzle, difficulty }: Setup<unknown>): GameSettings {
  const { rows, cols, variant } = game.category(puzzle)
  return { size: rows === cols ? rows : { rows, cols }, variant, difficulty }
}

/** Those of them that the next puzzle can have too. A host's puzzle may have a size or level that is never made. */
export function settingsAfter(game: GameBasics, setup: Setup<unknown>): GameSettings {
  const { difficulty, ...shape } = defined(settingsOn(game, setup))
  const canMake = (settings: GameSettings) => {
    try {
      const parsed = parseSettings(game, settings)
      return game.offers?.(parsed) ?? true
    } catch {
      return false
    }
  }
  return [defined({ ...shape, difficulty }), shape, defined({ difficulty })].find(canMake) ?? {}
}
