import { PuzzleError } from '@puzzle-widgets/core'
import { computed } from 'vue'
import { useOptionError } from '../game/useOptionError.js'

/** The names of the page's games that the server races, or of the one among them that the host asks for. */
export function useOfferedGames(
  listed: () => string[],
  raced: () => string[] | undefined,
  only: () => string | undefined,
  onError: (error: PuzzleError) => void,
) {
  const wanted = computed(() => listed().filter((name) => name === (only() ?? name)))
  const offered = computed(() => wanted.value.filter((name) => raced()?.includes(name) ?? true))

  const error = useOptionError(() => {
    if (offered.value.length > 0 || wanted.value.length === 0) return
    const details = { option: 'game', value: wanted.value.join(', '), expected: raced()?.join(', ') }
    const message = `The server does not race ${details.value}. It races: ${details.expected}.`
    throw new PuzzleError('unavailable-game', message, details)
  }, onError)

  return { offered, error }
}
