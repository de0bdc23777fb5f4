import { onMounted } from 'vue'
import { useCard } from '../frame/useCard.js'

/**
 * Makes the composable for styles that load with their feature, and so are not in style.css. A constructed
 * sheet passes a strict content security policy, works in a shadow root, and asks nothing of a bundler.
 */
export function defineStyles(css: string): () => void {
  const sheets = new WeakMap<object, CSSStyleSheet>()

  function adopt(element: HTMLElement): void {
    const root = element.getRootNode()
    const scope = root instanceof ShadowRoot ? root : element.ownerDocument
    const view = element.ownerDocument.defaultView
    // Some test environments have no constructed sheets.
    if (!view || !scope.adoptedStyleSheets) return
    const sheet = sheets.get(scope) ?? new view.CSSStyleSheet()
    if (scope.adoptedStyleSheets.includes(sheet)) return
    sheet.replaceSync(css)
    sheets.set(scope, sheet)
    scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet]
  }

  return () => {
    const { root } = useCard()
    onMounted(() => root.value && adopt(root.value))
  }
}
