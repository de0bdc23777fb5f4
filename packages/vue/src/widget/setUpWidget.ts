import type { Ref } from 'vue'
import type { CardOptions } from '../card/card-state.js'
import { setUpCard } from '../card/setUpCard.js'
import { provideGameCard, type AnyGameCard } from '../card/useGameCard.js'
import type { GameView } from '../card/view.js'
import { featuresWith } from '../features/index.js'
import type { GameInfo } from '../game/info.js'
import { puzzlesFrom } from '../game/puzzle-source.js'
import { checkChoices } from '../game/settings.js'
import { useGame } from '../game/useGame.js'
import { checkWidgetProps } from '../game/widget-props.js'

/** Puts a game, its view and the features together. The calling component then shows `GameCard`. */
export function setUpWidget(
  info: GameInfo,
  view: GameView,
  readOptions: () => object,
  paused: Ref<boolean>,
): AnyGameCard {
  const basics = setUpCard(readOptions as () => CardOptions, info)
  const { options } = basics
  const features = featuresWith(view.features)

  function validate(): void {
    checkWidgetProps(
      options.value,
      features.flatMap(({ name }) => name ?? []),
    )
    view.checkProps?.(options.value)
    checkChoices(view.game, options.value.choices)
  }

  const game = view.useGame
    ? view.useGame(options, validate)
    : useGame(
        {
          info,
          definition: view.game,
          puzzles: puzzlesFrom(view.game, view.useGenerator?.()),
          preferences: view.preferences,
          validate,
        },
        options,
      )

  const loadPanels = () => import('../card/panels/index.js')
  return provideGameCard({ basics, game, view, paused, loadPanels }, features)
}
