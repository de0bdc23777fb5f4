import { localDate } from '@puzzle-widgets/core/internal'
import { fingerprint } from '@puzzle-widgets/core/internal/saves'
import { computed, reactive, watch } from 'vue'
import { contentKey } from '../game/options.js'
import { findAccount } from '../storage/connect.js'
import { keepSettings } from '../storage/settings.js'
import type { LauncherProps } from './options.js'

/**
 * How far the launcher's game is, as a percentage, or nothing if none is under way. It is stored apart from
 * the game, since reading that would take the game's whole code.
 */
export function useProgressNote(options: () => LauncherProps & { game: string }, isWanted: () => boolean) {
  /** `date` is the day on which it was last played, and `of` stands for its `puzzle` and `seed`. */
  const noted = reactive({ percent: '', date: '', of: '' })
  const of = computed(() => {
    const { puzzle, seed } = options()
    return (puzzle ?? seed) === undefined ? '' : fingerprint(contentKey([puzzle, seed]))
  })

  /** Those two may be new on each visit, so they get no note of their own, which would pile up. */
  function group(): string {
    const { game, saveKey, difficulty, size, variant, daily } = options()
    return `progress-${game}-${fingerprint(contentKey([saveKey, null, null, difficulty, size, variant, daily]))}`
  }

  watch(
    [() => isWanted() && findAccount(options()), () => options().userId, group],
    ([account, , name], _, onCleanup) => {
      Object.assign(noted, { percent: '', date: '', of: '' })
      if (account) onCleanup(keepSettings(account, name, noted))
    },
  )

  return {
    percent: computed(() =>
      noted.percent && noted.of === of.value
        ? Math.min(99, Math.max(0, Number(noted.percent) || 0))
        : undefined,
    ),
    date: computed(() => noted.date),
    note(next?: number): void {
      const percent = String(next ?? '')
      if (percent === (noted.of === of.value ? noted.percent : '')) return
      Object.assign(noted, { percent, date: localDate(Date.now()), of: of.value })
    },
  }
}
