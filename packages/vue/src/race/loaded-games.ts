import { parseSettings } from '@puzzle-widgets/core/internal'
import type { RaceSettings } from '@puzzle-widgets/core/internal/race'
import { shallowReactive } from 'vue'
import { contentKey } from '../game/options.js'
import type { Language } from '../i18n/language.js'
import { loadGame, type RaceGame } from './load-game.js'

export type LoadedGames = ReturnType<typeof createLoadedGames>

/** The games that a card has downloaded. A race's clock waits for no download, so `load` fetches all of it. */
export function createLoadedGames(language: Language) {
  const games = shallowReactive(new Map<string, RaceGame>())
  /** Some settings need more code than others, such as rules with a drawing of their own. */
  const readySettings = shallowReactive(new Set<string>())

  return {
    named: (name: string) => games.get(name),
    /** The game, once a board with these settings needs no further download. */
    readyFor: (settings: RaceSettings) =>
      readySettings.has(contentKey(settings)) ? games.get(settings.game) : undefined,
    async load(settings: RaceSettings): Promise<void> {
      const game = games.get(settings.game) ?? (await language.loadModule(() => loadGame(settings.game)))
      games.set(settings.game, game)
      const { view } = game
      await language.loadModule(async () => view.preload?.(parseSettings(view.game, settings)))
      readySettings.add(contentKey(settings))
    },
  }
}
