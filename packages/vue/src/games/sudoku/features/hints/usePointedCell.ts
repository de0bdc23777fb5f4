import { range } from '@puzzle-widgets/core/internal'
import { computed, ref, watchPostEffect, type Ref } from 'vue'
import { placeOf } from '../../../../grid/cells.js'
import { useSudokuText } from '../../messages/board.js'
import type { HintDrawing } from './draw.js'
import { namedCells } from './named-cells.js'

/** Underlines the names in every card. The sentence stays one text, for screen readers and translators. */
const underlined = globalThis.Highlight && new Highlight()

/** The cell whose name in the card's message the player is pointing at. */
export function usePointedCell(layer: Ref<Element | undefined>, drawing: () => HintDrawing | undefined) {
  const t = useSudokuText()
  const pointed = ref<number>()
  const names = computed(() => {
    const size = drawing()?.size ?? 0
    return range(size * size).map((cell) => t('place', placeOf(cell, size)))
  })

  watchPostEffect((onCleanup) => {
    pointed.value = undefined
    const cellNames = names.value
    const line = layer.value?.closest('.pw-play')?.querySelector<HTMLElement>('.pw-words > [role=status]')
    const text = line?.firstChild
    if (!line || !text) return
    const spans = namedCells(text.textContent ?? '', cellNames).map(({ cell, start, end }) => {
      const span = document.createRange()
      span.setStart(text, start)
      span.setEnd(text, end)
      return { cell, span }
    })
    function point({ clientX: x, clientY: y }: PointerEvent): void {
      const isUnder = (box: DOMRect) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
      pointed.value = spans.find(({ span }) => [...span.getClientRects()].some(isUnder))?.cell
    }
    // A finger leaves as soon as it lifts, so its cell stays marked.
    const leave = ({ pointerType }: PointerEvent) => pointerType !== 'touch' && (pointed.value = undefined)
    line.onpointermove = line.onpointerdown = point
    line.onpointerleave = leave
    if (underlined) CSS.highlights.set('pw-cell-name', underlined)
    for (const { span } of spans) underlined?.add(span)
    onCleanup(() => {
      line.onpointermove = line.onpointerdown = line.onpointerleave = null
      for (const { span } of spans) underlined?.delete(span)
    })
  })

  return pointed
}
