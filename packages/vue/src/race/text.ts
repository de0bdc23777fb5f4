import type { PuzzleError } from '@puzzle-widgets/core'
import type { RaceErrorCode, RaceSettings } from '@puzzle-widgets/core/internal'
import type { GameName } from '../frame/options.js'
import { useErrorText } from '../frame/error-text.js'
import en from '../locales/en/race.js'
import { defineText, type Language } from '../locales/language.js'
import { useSlidingText } from '../sliding/text.js'
import { useSudokuText } from '../sudoku/text.js'

export const useRaceText = defineText('race', en, {
  'zh-CN': () => import('../locales/zh-CN/race.js'),
  'zh-TW': () => import('../locales/zh-TW/race.js'),
  ja: () => import('../locales/ja/race.js'),
})

export function useRaceErrorText(language?: Language): (error: PuzzleError) => string {
  const t = useRaceText(language)
  const general = useErrorText(language)
  return (error) => (error.code in en ? t(error.code as RaceErrorCode) : general(error))
}

export function useGameNames(language?: Language) {
  const sudoku = useSudokuText(language)
  const sliding = useSlidingText(language)
  return {
    gameName: (game: GameName) => (game === 'sudoku' ? sudoku('name') : sliding('name')),
    levelName(settings: RaceSettings): string {
      const size = `${settings.size}×${settings.size}`
      if (settings.game === 'sliding') return size
      return sudoku(settings.difficulty) + (settings.size === 9 ? '' : ` · ${size}`)
    },
  }
}
