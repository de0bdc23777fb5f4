import { onMounted, onUnmounted, shallowRef, type Ref } from 'vue'

/** An element's inner size, live. It is unknown until a browser has measured it. */
export function useSize(
  element: Readonly<Ref<HTMLElement | undefined>>,
): Readonly<Ref<DOMRectReadOnly | undefined>> {
  const size = shallowRef<DOMRectReadOnly>()
  const observer =
    globalThis.ResizeObserver && new ResizeObserver(([{ contentRect }]) => (size.value = contentRect))
  onMounted(() => element.value && observer?.observe(element.value))
  onUnmounted(() => observer?.disconnect())
  return size
}
