// A token function does not say when its user changes. So it is asked again whenever they may have.

import { computed, effect, getCurrentInstance, onActivated, onScopeDispose, ref, stop, watch } from 'vue'
import { useListener } from '../browser/lifecycle.js'
import type { ConnectionProps } from './options.js'
import { waitAtMost } from './wait-at-most.js'

/** An async function may call a backend, so weak hints that keep coming are followed less and less often. */
const HINT_GAP_MS = { first: 1000, longest: 60_000 }

/** On the whole page. A function may count its own requests in reactive state, which is no change of user. */
let callsUnderWay = 0

/** Only the server verifies them. */
function claimsOf(token: unknown): Record<string, unknown> | undefined {
  try {
    const bytes = atob(String(token).split('.')[1].replace(/-/g, '+').replace(/_/g, '/'))
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))))
  } catch {
    return undefined
  }
}

function holderOf(token: unknown): string | undefined {
  const claims = claimsOf(token)
  return claims && JSON.stringify([claims.sub, claims.team, claims.org])
}

export function useToken(source: () => ConnectionProps['token']) {
  const changes = ref(0)
  const latest = ref<string>()
  let holder: string | undefined
  let latestCall = 0
  let reading: ReturnType<typeof effect> | undefined
  let gap = 0
  let resting: { timer: ReturnType<typeof setTimeout>; hasHint?: boolean } | undefined

  function note(token: string | undefined): void {
    // No token at all is a sign-out. Anything else that names nobody may be a backend's error page.
    const named = token ? holderOf(token) : ''
    if (named === undefined) return
    if (holder !== undefined && named !== holder) changes.value++
    holder = named
    latest.value = token
  }

  async function get(): Promise<string | undefined> {
    const given = source()
    if (typeof given !== 'function') return given
    const call = ++latestCall
    let answer: string | Promise<string> | undefined
    if (reading) stop(reading)
    callsUnderWay++
    try {
      // Vue reports a change of any reactive state that the function reads.
      reading = effect(() => (answer = given()), { scheduler: () => callsUnderWay || queueMicrotask(check) })
      if (typeof answer === 'string') gap = 0
      // A call that never ends must not count for ever.
      await waitAtMost(HINT_GAP_MS.first, answer)
    } finally {
      callsUnderWay--
    }
    const token = await answer
    if (call === latestCall) note(token)
    return token
  }

  /** A failure says nothing about who is signed in. */
  const check = async (): Promise<void> => void (holder === undefined || (await get().catch(() => {})))

  function takeHint(): void {
    if (resting) return void (resting.hasHint = true)
    gap = Math.min(Math.max(2 * gap, HINT_GAP_MS.first), HINT_GAP_MS.longest)
    void check()
    if (gap === 0) return
    const timer = setTimeout(() => {
      const hasHint = resting?.hasHint
      resting = undefined
      if (hasHint) takeHint()
      else gap = 0
    }, gap)
    resting = { timer }
  }

  // An inline function is a new one on every render, so that is only a hint.
  watch(source, takeHint)
  useListener(() => globalThis.window, 'focus', takeHint)
  if (getCurrentInstance()) onActivated(check)
  onScopeDispose(() => {
    clearTimeout(resting?.timer)
    if (reading) stop(reading)
  })

  return {
    get,
    check,
    /** Changes with the user, and not with a renewed token. */
    user: computed(() => (typeof source() === 'function' ? changes.value : holderOf(source()))),
    subject: computed(() => claimsOf(typeof source() === 'function' ? latest.value : source())?.sub),
    /** Call when the card has changed its user for a reason of its own. */
    forget: () => void (holder = latest.value = undefined),
  }
}
