import { Eye } from 'lucide'
import type { Feature, MenuEntry } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { gameTextOf } from '../../i18n/translate.js'
import { cardMessages } from '../../messages/card.js'

const loadPlayback = () => import('../../card/playback/usePlayback.js')

/** Ends the game, and plays the winning moves from a position. */
export function showSolution(card: AnyGameCard, from: unknown): void {
  const { game } = card
  void game.positionJob.run(
    (signal) =>
      Promise.all([card.fetchModule(loadPlayback), game.definition.movesToWin?.(from, 'best', signal)]),
    ([{ usePlayback }, moves = []]) => {
      game.act({ type: 'reveal' })
      card.stateOf(usePlayback).showMoves(from, moves)
    },
    (error) => game.report(error, () => showSolution(card, from)),
  )
}

export const revealItem: MenuEntry<AnyGameCard> = {
  place: 'aidsMenu',
  icon: Eye,
  label: (language, { game }) => gameTextOf(game.name, cardMessages)(language)('reveal'),
  isOff: ({ playable, game }) => !playable.value && game.status.value !== 'revealed',
}

/** Gives up, and shows the solution. */
export const revealFeature: Feature<AnyGameCard> = {
  name: 'reveal',
  isOffered: ({ game }) => game.definition.movesToWin,
  menuItem: revealItem,
  activate: (card) => card.discardFor(() => showSolution(card, card.game.state.value), 'reveal'),
}
