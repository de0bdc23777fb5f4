import type { PuzzleError } from '@puzzle-widgets/core'
import { defineComponent, onMounted, ref, shallowRef } from 'vue'
import { useLanguage } from '../locales/language.js'
import { useFrameText } from './text.js'

/** An error as text. The table of errors loads with the first one, so a failure to load has words apart. */
export const ErrorWords = defineComponent(
  (props: { error: PuzzleError }) => {
    const language = useLanguage()
    const t = useFrameText(language)
    const errorText = shallowRef<(error: PuzzleError) => string>()
    const isLoading = ref(true)

    onMounted(async () => {
      const module = await import('./error-text.js').finally(language.load).catch(() => undefined)
      errorText.value = module?.useErrorText(language)
      isLoading.value = false
    })

    return () => {
      const { error } = props
      if (errorText.value) return errorText.value(error)
      if (error.code === 'load-failed') return t('loadFailed')
      // The error's own message is English, which is better than nothing only if nothing else is coming.
      return isLoading.value && language.locale.value !== 'en' ? '' : error.message
    }
  },
  { props: { error: { type: Object, required: true } } },
)
