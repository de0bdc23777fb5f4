import type { SlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import { usePicture } from './usePicture.js'
import { preparePicture } from './prepare-picture.js'
import { useOwnPicture } from './useOwnPicture.js'

/** Puts a file on the tiles and stores it, in place of the last. Without one, the host's picture is back. */
export async function choosePicture(card: SlidingCard, file?: File): Promise<void> {
  const { game, message } = card
  const { fail } = card.stateOf(usePicture)

  function refuse({ name }: File): undefined {
    fail(name)
    // The tiles keep the picture that they have, so they do not show numbers.
    if (game.picture.url) card.say(() => useSlidingPanelsText(card.language)('pictureRefused'), 'error')
  }

  const storage = game.options()
  const picture = file && (await preparePicture(file).catch(() => refuse(file)))
  if ((file && !picture) || game.options().userId !== storage.userId) return

  if (message.value?.tone === 'error') message.value = undefined
  card.stateOf(useOwnPicture).choose(picture)
}
