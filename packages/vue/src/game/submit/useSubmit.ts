import { invalidOption } from '@puzzle-widgets/core/internal'
import { getCurrentInstance, onScopeDispose, watch } from 'vue'
import { useListener, whenMounted } from '../../browser/lifecycle.js'
import { placeOf } from '../../storage/place.js'
import type { EndEvent, SubmitProps } from '../events.js'
import type { Launched } from '../launch.js'
import { senders, type Sender, type SubmitOptions } from './senders.js'
import { submitEnding, wakeDelivery } from './submitEnding.js'

export function checkSubmit({ submit }: SubmitProps): void {
  if (submit !== undefined && typeof submit !== 'function') throw invalidOption('submit', submit, 'function')
}

/** Delivers the user's unsent endings while a card is on the page. It gives the function that hands in a new one. */
export function useSubmit(options: () => SubmitOptions & Launched, games: Sender['games']) {
  const component = getCurrentInstance()
  const sender: Sender = { options, games, place: '' }
  // The props name the next user before this one's game is put away, which may be when it ends.
  let drawn = options()
  watch(options, (next) => (drawn = next), { flush: 'post' })

  function comeLast(): void {
    if (senders.delete(sender)) senders.add(sender)
  }

  whenMounted(() => {
    sender.place = options().launch?.place ?? placeOf(component)
    senders.add(sender)
    wakeDelivery()
  })
  watch(() => options().userId, comeLast)
  watch([() => options().userId, () => options().store, () => !options().submit], () => wakeDelivery())
  for (const type of ['focus', 'online']) useListener(() => globalThis.window, type, wakeDelivery)
  onScopeDispose(() => senders.delete(sender) && wakeDelivery(), true)

  return (ending: EndEvent<unknown>): void => {
    comeLast()
    submitEnding(
      options().userId === ending.userId ? options() : { ...drawn, userId: ending.userId },
      ending,
      sender,
    )
  }
}
