// Which save a host's props stand for. Cards and tiles both go by this, so they agree.

import type { GameSettings } from '@puzzle-widgets/core'
import { editionOf, type Choices, type Daily } from '@puzzle-widgets/core/internal'
import { fingerprint } from '@puzzle-widgets/core/internal/saves'
import type { GameInfo } from './info.js'
import { contentKey, type GameProps } from './options.js'
import { askedSettings } from './settings.js'
import type { WidgetProps } from './widget-props.js'

export type PuzzleProps = GameProps & GameSettings & { puzzle?: unknown; choices?: Choices }

/** Whether the day's puzzle is one that the host gives. */
export const hasOwnDaily = ({ daily, puzzle }: PuzzleProps): boolean => !!daily && puzzle !== undefined

/** Each combination of these has an ordinary game of its own. Saves are named after it, so it must never change. */
export function sourceOf(game: GameInfo, props: PuzzleProps): string {
  const { puzzle, seed, choices, daily } = props
  const settings = askedSettings(game, props, puzzle === undefined ? choices : undefined)
  return contentKey({ puzzle, seed, ...settings, daily: !!daily && puzzle === undefined })
}

/** The daily puzzle that these props give on a date. `settings` overrule theirs. */
export function dailyOf(game: GameInfo, props: PuzzleProps, date: string, settings?: GameSettings): Daily {
  const edition = hasOwnDaily(props)
    ? `given.${fingerprint(contentKey(props.puzzle))}`
    : editionOf({ ...askedSettings(game, props, props.choices), ...settings })
  return { game: game.name, date, edition }
}

/** Whether the player may open earlier days. Those of a host that gives its own puzzles are unknown. */
export const allowsArchive = (props: PuzzleProps & Pick<WidgetProps, 'features'>): boolean =>
  props.features?.new !== false && props.features?.daily !== false && !hasOwnDaily(props)
