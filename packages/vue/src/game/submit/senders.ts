// The cards on the page. They say who is signed in, and which `submit` an ending belongs to.

import { userPrefix } from '@puzzle-widgets/core/internal/saves'
import type { StorageProps } from '../../storage/options.js'
import type { SubmitProps } from '../events.js'

export interface SubmitOptions extends StorageProps, SubmitProps {
  saveKey?: string
  /** The plugin's default, which `submit` is too unless the card has its own. */
  appSubmit?: SubmitProps['submit']
}

export interface Sender {
  options(): SubmitOptions
  /** The names of the games that can end in it. */
  games(): readonly string[]
  /** Where it stands in the host's templates. */
  place: string
}

/** In the order in which they last got a user, or ended a game. */
export const senders = new Set<Sender>()

export const ownerOf = (sender: Sender): string => userPrefix(sender.options().userId)
