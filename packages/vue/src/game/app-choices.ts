import type { Difficulty } from '@puzzle-widgets/core'
import { DIFFICULTIES, type SettingName } from '@puzzle-widgets/core/internal'
import type { GameInfo } from './info.js'
import { defined } from './options.js'

interface ChoiceLists {
  difficulty?: readonly Difficulty[]
  size?: readonly number[]
  variant?: readonly string[]
}

/** Lists for all games, and under a game's name those for it alone. */
export interface AppChoices extends ChoiceLists {
  [game: string]: ChoiceLists | ChoiceLists[keyof ChoiceLists]
}

const isPlainObject = (value: unknown): value is object => Object(value) === value && !Array.isArray(value)

/** A list for all games may have sizes and levels that one of them lacks. Anything else is left for it to refuse. */
function narrowed({ settings }: GameInfo, name: SettingName, list: unknown): unknown {
  const offered: readonly unknown[] | undefined = settings?.[name]?.offered
  if (!offered || !Array.isArray(list) || list.length === 0) return list
  const mayBeOthers = (value: Difficulty) =>
    name === 'size' ? Number.isInteger(value) : DIFFICULTIES.includes(value)
  const own = list.filter((value) => offered.includes(value) || !mayBeOthers(value))
  return own.length > 0 ? own : undefined
}

/** Each of a card's own lists overrules the app's list for its game, and that the app's list for all games. */
export function withChoicesFor<Options extends { appChoices?: AppChoices }>(
  game: GameInfo,
  options: Options,
): Options {
  const { appChoices, choices = {} } = options as Options & { choices?: unknown }
  if (appChoices == null) return options
  const layers = [appChoices, appChoices[game.name] ?? {}, choices]
  const wrong = layers.find((layer) => !isPlainObject(layer))
  if (wrong !== undefined) return { ...options, choices: wrong }
  const names = ['difficulty', 'size', 'variant'] as const
  const shared = Object.fromEntries(names.map((name) => [name, narrowed(game, name, appChoices[name])]))
  return {
    ...options,
    choices: { ...shared, ...defined(layers[1] as object), ...defined(choices as object) },
  }
}
