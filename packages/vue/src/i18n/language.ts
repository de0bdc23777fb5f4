import {
  computed,
  getCurrentInstance,
  onMounted,
  onServerPrefetch,
  onUnmounted,
  ref,
  watch,
  type Ref,
} from 'vue'
import { createContext } from '../browser/context.js'
import { isLoaded, loadTranslations, messagesInUse, type Messages } from './catalogue.js'
import { receiveHandover } from './handover.js'
import { matchLocale } from './locale.js'

/** The host's own wordings, by section and key. */
type Overrides = Partial<Record<string, Partial<Record<string, string>>>>

export interface Language {
  /** The language on show. It follows the wanted one as soon as that has loaded. */
  locale: Readonly<Ref<string>>
  /** @private True while a new widget waits for its language, and would otherwise show English. */
  pending: Readonly<Ref<boolean>>
  /** @private Imports code, with the styles that it carries, and then its text, so that it never shows in English. */
  loadModule<Module>(load: () => Promise<Module>): Promise<Module>
  /** @private */
  overrides(): Overrides | undefined
  /** @private */
  usedOnServer?: Set<Messages>
}

const context = createContext<Language>('a Puzzle Widgets card')

export const useLanguage = context.use

/** The page's language, live. It is unknown until mounted, so that server and client render alike. */
function usePageLanguage(): Ref<string> {
  const tag = ref('')
  let observer: MutationObserver | undefined
  const read = () => (tag.value = document.documentElement.lang || navigator.language)
  onMounted(() => {
    read()
    observer = new MutationObserver(read)
    observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  })
  onUnmounted(() => observer?.disconnect())
  return tag
}

export function provideLanguage(options: () => { locale?: string; messages?: Overrides }): Language {
  const page = usePageLanguage()
  const wanted = computed(() => matchLocale(String(options().locale || page.value)))
  // A component has an element this early only when it hydrates.
  const rendered = getCurrentInstance()?.vnode.el as Element | null | undefined
  const firstLocale = () => (isLoaded(wanted.value) ? wanted.value : 'en')
  const locale = ref(rendered ? (receiveHandover(rendered) ?? 'en') : firstLocale())
  const pending = ref(false)

  async function loadText(): Promise<void> {
    const target = wanted.value
    if (!isLoaded(target)) await loadTranslations(target)
    if (target !== wanted.value) return
    // Messages that fail to load are shown in English. If they are the card's own, the whole widget is.
    locale.value = messagesInUse.get('card')?.translations[target] ? target : 'en'
    pending.value = false
  }

  const language: Language = {
    locale,
    pending,
    loadModule: (load) => load().finally(loadText),
    overrides: () => options().messages,
  }
  onServerPrefetch(async () => {
    await loadText()
    if (locale.value !== 'en') language.usedOnServer = new Set()
  })
  onMounted(() => {
    pending.value = !rendered
    watch([wanted, () => messagesInUse.size], loadText, { immediate: true })
  })
  return context.provide(language)
}
