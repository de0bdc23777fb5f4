import { computed, inject, onMounted, onUnmounted, provide, ref, type InjectionKey, type Ref } from 'vue'
import type { MessageOverrides, Messages } from './messages.js'

export type Locale = 'en' | 'zh-CN'

export interface Language {
  locale: Readonly<Ref<Locale>>
  overrides: () => MessageOverrides | undefined
}

export type Params = Record<string, unknown>
export type Translate<Section extends keyof Messages> = (
  key: keyof Messages[Section],
  params?: Params,
) => string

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
  const language: Language = {
    locale: computed(() => (/^zh(?![a-z])/i.test(options().locale || page.value) ? 'zh-CN' : 'en')),
    overrides: () => options().messages,
  }
  provide(LANGUAGE, language)
  return language
}

export const useLanguage = () => inject(LANGUAGE) as Language

function format(message: string, locale: Locale, params: Params): string {
  const [one, many = one] = message.split('|')
  const isOne = one !== many && new Intl.PluralRules(locale).select(Number(params.count)) === 'one'
  return (isOne ? one : many).replace(/\{(\w+)\}/g, (_, name: string) => String(params[name] ?? ''))
}

/** Makes the composable for one section. Sections are separate so that each loads with its feature. */
export function defineText<Section extends keyof Messages>(
  section: Section,
  tables: Record<Locale, Messages[Section]>,
) {
  return ({ locale, overrides }: Language = useLanguage()): Translate<Section> =>
    (key, params = {}) => {
      const own: Partial<Messages[Section]> | undefined = overrides()?.[section]
      return format(String(own?.[key] ?? tables[locale.value][key]), locale.value, params)
    }
}
