import type { GameBasics } from '../game/definition.js'
import { invalidOption } from '../game/options.js'
import { presetsOf, type Choices, type GameSettings, type SettingName } from '../game/settings.js'

/** A game's name, with those settings that it has. In a request, a missing one takes its usual value. */
export interface RaceSettings extends GameSettings {
  game: string
}

type Value = GameSettings[SettingName]

/** A size decides which rules there are, and both decide the levels, so an error blames the later one. */
const CHECKING_ORDER = ['size', 'variant', 'difficulty'] as const

const isSame = (value: Value, given: unknown): boolean =>
  typeof value === 'object'
    ? value.rows === Object(given).rows && value.cols === Object(given).cols
    : value === given

const isAmong = (list: readonly Value[] | undefined, value: Value): boolean =>
  list?.some((item) => isSame(value, item)) ?? true

const nameOf = (value: Value) => (typeof value === 'object' ? `${value.rows}×${value.cols}` : value)

/**
 * The one of a game's raced presets that `given` asks for. A missing setting takes its usual value, or else
 * the first that is raced, from `choices` where that can be. The result holds nothing of `given` itself, so it
 * is safe to store.
 */
export function parseRaceSettings(
  game: GameBasics,
  given: { [Name in SettingName]?: unknown } = {},
  choices: Choices = {},
): RaceSettings {
  let presets = presetsOf(game, { size: game.race?.sizes })
  if (presets.length === 0) throw invalidOption('game', game.name, 'a game with settings that can be raced')
  for (const [at, name] of CHECKING_ORDER.entries()) {
    const setting = game.settings[name]
    if (!setting) continue
    const chosen = presets.filter((preset) =>
      CHECKING_ORDER.slice(at).every((later) => isAmong(choices[later], preset[later])),
    )
    const candidates = given[name] == null && chosen.length > 0 ? chosen : presets
    const values = [...new Set(candidates.map((preset) => preset[name]))]
    const found = values.find((value) => isSame(value, given[name] ?? setting.usual))
    if (found === undefined && given[name] != null)
      throw invalidOption(name, given[name], values.map(nameOf).join(', '))
    presets = presets.filter((preset) => preset[name] === (found ?? values[0]))
  }
  return { game: game.name, ...presets[0] }
}
