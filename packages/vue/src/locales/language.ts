import { computed, getCurrentInstance, inject, provide, ref, watch, type InjectionKey, type Ref } from 'vue'
import { onMounted, onServerPrefetch, onUnmounted } from 'vue'
import { isLoaded, loadTables, sections, tablesOf, type Loaders, type Section } from './catalogue.js'
import { receiveHandover } from './handover.js'
import { matchLocale, type Locale } from './locale.js'
import type { MessageOverrides, Messages } from './messages.js'

export interface Language {
  /** The language on show. It follows the wanted one as soon as that has loaded. */
  locale: Readonly<Ref<Locale>>
  /** True while a new widget waits for its language, and would otherwise show English. */
  pending: Readonly<Ref<boolean>>
  /** Await this after loading code, so that its messages are there when it first shows. Never fails. */
  load(): Promise<void>
  overrides(): MessageOverrides | undefined
  usedOnServer?: Set<Section>
}

type Params = Record<string, unknown>
export type Translate<S extends Section> = (key: keyof Messages[S], params?: Params) => string

const LANGUAGE: InjectionKey<Language> = Symbol()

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

export function provideLanguage(options: () => { locale?: string; messages?: MessageOverrides }): Language {
  const page = usePageLanguage()
  const wanted = computed(() => matchLocale(options().locale || page.value))
  // A component has an element this early only when it hydrates.
  const rendered = getCurrentInstance()?.vnode.el as Element | null | undefined
  const firstLocale = () => (isLoaded(wanted.value) ? wanted.value : 'en')
  const locale = ref(rendered ? (receiveHandover(rendered) ?? 'en') : firstLocale())
  const pending = ref(false)

  async function load(): Promise<void> {
    const target = wanted.value
    if (!isLoaded(target)) await loadTables(target)
    if (target !== wanted.value) return
    // A section that fails to load is shown in English. If it is the frame's, the whole widget is.
    locale.value = tablesOf(target).frame ? target : 'en'
    pending.value = false
  }

  const language: Language = { locale, pending, load, overrides: () => options().messages }
  onServerPrefetch(async () => {
    await load()
    if (locale.value !== 'en') language.usedOnServer = new Set()
  })
  onMounted(() => {
    pending.value = !rendered
    watch([wanted, () => sections.size], load, { immediate: true })
  })
  provide(LANGUAGE, language)
  return language
}

export const useLanguage = () => inject(LANGUAGE) as Language

function format(message: string, locale: Locale, params: Params): string {
  const [one, many = one] = message.split('|')
  const isOne = one !== many && new Intl.PluralRules(locale).select(Number(params.count)) === 'one'
  return (isOne ? one : many).replace(/\{(\w+)\}/g, (_, name: string) => String(params[name] ?? ''))
}

/** Makes the composable for one section. English comes with its feature, and the others load on demand. */
export function defineText<S extends Section>(section: S, english: Messages[S], translations: Loaders<S>) {
  sections.set(section, translations)
  return (language: Language = useLanguage()): Translate<S> =>
    (key, params = {}) => {
      const locale = language.locale.value
      const own = language.overrides()?.[section.split('.')[0] as keyof MessageOverrides] as
        Partial<Messages[S]> | undefined
      const table = tablesOf(locale)[section] as Messages[S] | undefined
      language.usedOnServer?.add(section)
      return format(String(own?.[key] ?? (table ?? english)[key]), table ? locale : 'en', params)
    }
}
