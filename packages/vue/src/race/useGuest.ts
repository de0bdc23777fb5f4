import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import {
  OVERVIEW,
  PATIENCE_MS,
  settingsIn,
  writeSetting,
  type Account,
} from '@puzzle-widgets/core/internal/saves'
import { computed, reactive, ref, watch } from 'vue'
import { whenMounted } from '../browser/lifecycle.js'
import { findAccount, watchAccount } from '../storage/connect.js'
import type { ConnectionProps } from './options.js'
import { waitAtMost } from './wait-at-most.js'

interface Guest {
  key: string
  name: string
}

/** By user. All the cards of a page are one guest, also when nothing can be stored. */
const guests = new Map<string, Promise<Guest>>()

const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  )

async function keep(account: Account, guest: Guest): Promise<void> {
  const stored = settingsIn(await account.read(`${OVERVIEW}guest`))
  const [key, name = ''] = [stored.get('guest/key'), stored.get('guest/name')]
  if (typeof key === 'string') Object.assign(guest, { key, name: String(name) })
  watch(
    () => guest.name,
    (typed) => void writeSetting(account, 'guest/name', typed),
  )
  if (key !== guest.key) await writeSetting(account, 'guest/key', guest.key)
}

async function loadGuest(account: Account | undefined, key: string): Promise<Guest> {
  const guest = reactive({ key: randomKey(), name: '' })
  if (!account) return guest
  // Two tabs that open at once would otherwise each make a key, and one would lose its seat on a reload.
  const kept = navigator.locks?.request(key, () => keep(account, guest)) ?? keep(account, guest)
  // A silent store must not keep a guest out.
  await waitAtMost(
    PATIENCE_MS,
    kept.catch(() => {}),
  )
  return guest
}

/** Who a player without a token is: a name, and a random key that tells namesakes apart. */
export function useGuest(options: () => ConnectionProps) {
  const guest = ref<Guest>()
  const isMounted = ref(false)
  const guestId = computed(() =>
    options().token ? undefined : `puzzle-widgets/guest/${options().userId ?? ''}`,
  )

  async function load(): Promise<void> {
    const key = guestId.value
    guest.value = undefined
    if (!key) return
    const loading = guests.get(key) ?? loadGuest(findAccount(options()), key)
    guests.set(key, loading)
    const loaded = await loading
    if (key === guestId.value) guest.value = loaded
  }

  watch(guestId, load)
  whenMounted(() => {
    isMounted.value = true
    void load()
  })
  watchAccount(() => (isMounted.value && guestId.value ? options() : undefined))

  const name = computed(() =>
    [
      ...String(options().userName || guest.value?.name || '')
        .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
        .trim(),
    ]
      .slice(0, RACE_LIMITS.nameLength)
      .join(''),
  )
  return {
    name,
    credentials: computed(() =>
      guest.value && name.value ? { key: guest.value.key, name: name.value } : undefined,
    ),
    needsName: computed(() => !!guest.value && !name.value),
    canRename: computed(() => !!guest.value && !options().userName),
    rename: (typed: string) => void (guest.value && (guest.value.name = typed.trim())),
  }
}
