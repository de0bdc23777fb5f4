import { watch } from 'vue'
import { pageOf } from '../../../../browser/tree.js'

const isInField = (event: Event) => (event.composedPath()[0] as Element).matches?.('input, textarea')

/** A field takes text by itself. */
function isForUs(event: Event, data: DataTransfer | null): boolean {
  return !!data && (data.types.includes('Files') || (data.types.includes('text/plain') && !isInField(event)))
}

/** Hands over what is dropped on a card, or pasted while it has the focus. */
export function useIncoming(
  card: () => HTMLElement | undefined,
  receive: (source: string | Blob) => void,
): void {
  function take(event: ClipboardEvent | DragEvent): void {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer
    if (!isForUs(event, data)) return
    // A spreadsheet copies a picture of its cells along with their text.
    const text = data?.getData('text/plain')
    if (text && isInField(event) && event.type === 'paste') return
    const source = event.type === 'paste' ? text || data?.files[0] : (data?.files[0] ?? text)
    if (!source) return
    event.preventDefault()
    receive(source)
  }

  watch(card, (root, _, onCleanup) => {
    const listening = new AbortController()
    onCleanup(() => listening.abort())
    // A host's own dragging, as of dashboard cards, is left alone.
    let startedOnPage = false
    const on = <Type extends 'paste' | 'drop' | 'dragover' | 'dragleave' | 'dragstart' | 'dragend'>(
      target: EventTarget | undefined,
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => unknown,
    ) => target?.addEventListener(type, listener as EventListener, { signal: listening.signal })
    const mark = (isOver: boolean) => root?.toggleAttribute('data-dropping', isOver)
    const page = root && pageOf(root)

    // Outside a field, browsers disagree on which element a paste is sent to.
    on(page, 'paste', (event) => root?.matches(':focus-within') && take(event))
    on(page, 'dragstart', () => (startedOnPage = true))
    on(page, 'dragend', () => (startedOnPage = false))
    on(root, 'dragover', (event) => {
      if (!startedOnPage && mark(isForUs(event, event.dataTransfer))) event.preventDefault()
    })
    on(root, 'dragleave', () => mark(false))
    on(root, 'drop', (event) => {
      mark(false)
      if (!startedOnPage) take(event)
    })
  })
}
