import type { GameSettings } from '@puzzle-widgets/core'
import { sidesOf, type BoardSize, type Pickable } from '@puzzle-widgets/core/internal'
import type { GameInfo } from '../game/info.js'
import type { Language } from '../i18n/language.js'
import { gameTextOf } from '../i18n/translate.js'
import { cardMessages } from '../messages/card.js'

export function sizeName(size: BoardSize): string {
  const { rows, cols } = sidesOf(size)
  return `${rows}×${cols}`
}

export const variantName = (info: GameInfo, variant: string, language: Language): string =>
  info.variantName?.(variant, language) ?? variant

/** Such as "Easy · 6×6 · Killer". Beside a level, the usual size goes without saying. */
export function levelName(
  info: GameInfo,
  game: Pickable,
  settings: GameSettings,
  language: Language,
): string {
  const { difficulty, size, variant = 'classic' } = settings
  const level =
    game.settings.difficulty && gameTextOf(info.name, cardMessages)(language)(difficulty ?? 'custom')
  const isPlainSize = level && size === game.settings.size?.usual
  return [
    level,
    size && !isPlainSize && sizeName(size),
    variant !== 'classic' && variantName(info, variant, language),
  ]
    .filter(Boolean)
    .join(' · ')
}
