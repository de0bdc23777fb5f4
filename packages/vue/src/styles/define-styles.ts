import { onMounted } from 'vue'
import { useCard } from '../frame/useCard.js'
import { adoptStyles } from './adopt-styles.js'

/** Makes the composable for styles that load with their feature, and so are not in style.css. */
export const defineStyles =
  (css: string) =>
  ({ root } = useCard()): void => {
    onMounted(() => root.value && adoptStyles(css, root.value))
  }
