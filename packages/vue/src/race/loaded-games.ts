import { parseSettings } from '@puzzle-widgets/core/internal'
import type { RaceSettings } from '@puzzle-widgets/core/internal/race'
import { shallowReactive } from 'vue'
import type { GameEntry } from '../card/view.js'
import { titleOf } from '../game/info.js'
import { contentKey } from '../game/options.js'
import { namesOf } from '../games/app-games.js'
import type { Language } from '../i18n/language.js'
import { formatRecord } from '../i18n/record-time.js'
import { loadGame, type RaceGame } from './load-game.js'

export type LoadedGames = ReturnType<typeof createLoadedGames>

/** The page's games, and those of them that a card has downloaded. A race's clock waits for no download, so `load` fetches all of it. */
export function createLoadedGames(listed: () => readonly GameEntry[], language: Language) {
  const games = shallowReactive(new Map<string, RaceGame>())
  /** Some settings need more code than others, such as rules with a drawing of their own. */
  const readySettings = shallowReactive(new Set<string>())
  const entryOf = (game: string) => listed().find(({ name }) => name === game)

  return {
    names: () => namesOf(listed()),
    /** A game that this page lacks goes by the name that the server has for it. */
    titleOf: (game: string) => titleOf(entryOf(game) ?? { name: game, title: game }, language),
    timeText: (game: string, time?: number) => formatRecord(time, entryOf(game)?.isSpeedGame),
    named: (name: string) => games.get(name),
    /** The game, once a board with these settings needs no further download. */
    readyFor: (settings: RaceSettings) =>
      readySettings.has(contentKey(settings)) ? games.get(settings.game) : undefined,
    async load(settings: RaceSettings): Promise<void> {
      const game =
        games.get(settings.game) ??
        (await language.loadModule(() => loadGame(settings.game, entryOf(settings.game))))
      games.set(settings.game, game)
      const { view } = game
      await language.loadModule(async () => view.preload?.(parseSettings(view.game, settings)))
      readySettings.add(contentKey(settings))
    },
  }
}
