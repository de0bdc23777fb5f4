import { computed, onUpdated, ref, watch, type Ref } from 'vue'

/** The height of the line that counts them, in `standings.css`. */
const COUNT_PX = 18

const bottomOf = (element?: Element | null) => element?.getBoundingClientRect().bottom ?? -Infinity

/** Attributes for a scrolling list, which count its rows that are out of sight below. A phone shows no scrollbar. */
export function useRowsBelow(list: Readonly<Ref<HTMLElement | undefined>>) {
  const below = ref<number>()
  /** The own row sticks to the foot of the list, over rows that come before it. Their count then stands above it. */
  const stuckHeight = ref(0)

  function count(): void {
    const { value: element } = list
    if (!element) return
    const own = element.querySelector('[data-own]')
    const ownHeight = own?.getBoundingClientRect().height ?? 0
    const foot = bottomOf(element) + 1
    const isStuck = bottomOf(own?.previousElementSibling) + ownHeight > foot
    const edge = isStuck ? foot - ownHeight - COUNT_PX : foot
    stuckHeight.value = isStuck ? ownHeight : 0
    below.value =
      [...element.children].filter((row) => row !== own && bottomOf(row) > edge).length || undefined
  }

  onUpdated(count)
  watch(list, (element, _, onCleanup) => {
    if (!element || !globalThis.ResizeObserver) return
    const observer = new ResizeObserver(count)
    observer.observe(element)
    element.addEventListener('scroll', count)
    onCleanup(() => observer.disconnect())
  })
  return computed(() => ({
    'data-below': below.value,
    style: { '--_stuck-height': `${stuckHeight.value}px` },
  }))
}
