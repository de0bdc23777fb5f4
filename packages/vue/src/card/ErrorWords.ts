import type { PuzzleError } from '@puzzle-widgets/core'
import { defineComponent, h, onMounted, ref, shallowRef } from 'vue'
import { useLanguage } from '../i18n/language.js'
import { useFrameText } from '../messages/card.js'

/** An error as text. The table of errors loads with the first one, so a failure to load has words apart. */
export const ErrorWords = defineComponent(
  (props: { error: PuzzleError }) => {
    const language = useLanguage()
    const t = useFrameText(language)
    const errorText = shallowRef<(error: PuzzleError) => string>()
    const isLoading = ref(true)

    onMounted(async () => {
      const module = await language
        .loadModule(() => import('../messages/lazy-error-text.js'))
        .catch(() => undefined)
      errorText.value = module?.useErrorText(language)
      isLoading.value = false
    })

    function words(): string {
      const { error } = props
      if (errorText.value) return errorText.value(error)
      if (error.code === 'load-failed') return t('loadFailed')
      // The error's own message is English, which is better than nothing only if nothing else is coming.
      return isLoading.value && language.locale.value !== 'en' ? '' : error.message
    }

    // Page translation would replace a bare text node, and no update would show after that.
    return () => h('span', words())
  },
  { props: { error: { type: Object, required: true } } },
)
