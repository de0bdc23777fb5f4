import { oneOf } from './options.js'

/** Every game takes its levels from these, easiest first. */
export const DIFFICULTIES = ['beginner', 'easy', 'medium', 'hard', 'expert', 'master'] as const

export type Difficulty = (typeof DIFFICULTIES)[number]

/** The side of a square board, or both sides. */
export type BoardSize = number | { rows: number; cols: number }

/** What a player picks for a new puzzle. Each game has some of these. */
export interface GameSettings {
  difficulty?: Difficulty
  size?: BoardSize
  /** Other rules. A game that has any calls its usual ones `classic`. */
  variant?: string
}

export type SettingName = keyof GameSettings

export interface Setting<Value> {
  usual: Value
  /** What a picker lists. */
  offered: readonly Value[]
  /** Throws for a wrong value. Without it, only the offered ones are right. */
  check?(option: string, value: unknown): Value
}

/** The part of a game's definition that says what can be picked. */
export interface Pickable<Settings extends GameSettings = GameSettings> {
  /** Saves are named after these in this order, so the order must never change. */
  settings: { [Name in keyof Settings]: Setting<NonNullable<Settings[Name]>> }
  /** Whether there are puzzles for a combination of right values. Without it, there are for all. */
  offers?(settings: Settings): boolean
  /** The hub's puzzle of a date: a short one, harder from Monday to Friday. Without it, the usual settings. */
  dailySettings?(date: string): Settings
}

/** For each setting, some of its values. */
export type Choices = { [Name in SettingName]?: readonly NonNullable<GameSettings[Name]>[] }

export const settingsOf = (game: Pickable) =>
  Object.entries(game.settings) as [SettingName, Setting<NonNullable<GameSettings[SettingName]>>][]

export const checkSetting = <Value>(setting: Setting<Value>, option: string, value: unknown): Value =>
  setting.check ? setting.check(option, value) : oneOf(option, value, setting.offered)

/** The game's own settings out of `given`, checked, with the usual value for each that is missing. */
export function parseSettings<Settings extends GameSettings>(
  game: Pickable<Settings>,
  given: { [Name in SettingName]?: unknown } = {},
): Settings {
  const settings: GameSettings = Object.fromEntries(
    settingsOf(game).map(([name, setting]) => [
      name,
      checkSetting(setting, name, given[name] ?? setting.usual),
    ]),
  )
  return settings as Settings
}

/** Every combination that has puzzles, of the values in `choices` or else of the offered ones. */
export function presetsOf<Settings extends GameSettings>(
  game: Pickable<Settings>,
  choices: Choices = {},
): Settings[] {
  let presets = [{} as Settings]
  for (const [name, { offered }] of settingsOf(game))
    presets = presets.flatMap((preset) =>
      (choices[name] ?? offered).map((value) => ({ ...preset, [name]: value })),
    )
  return presets.filter((preset) => game.offers?.(preset) ?? true)
}

export const sidesOf = (size: BoardSize) => (typeof size === 'object' ? size : { rows: size, cols: size })
