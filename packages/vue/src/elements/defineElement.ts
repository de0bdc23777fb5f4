import {
  camelize,
  createApp,
  h,
  shallowReactive,
  shallowRef,
  toHandlerKey,
  type App,
  type Component,
} from 'vue'
import { adoptStyles, carryStyles } from '../browser/styles.js'
import { rootOf } from '../browser/tree.js'
import css from './elements.css?inline'

/** What the compiler declares on a component that has typed props and events. */
interface Declarations {
  props: Record<string, { type?: unknown } | null>
  emits: string[]
}

type Exposed = Record<string, (...args: unknown[]) => unknown>

const attributeOf = (prop: string) => prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

/**
 * Vue's own `defineCustomElement` would wrap each `detail` in an array, hide the DOM hooks in a shadow
 * root, and add style elements that a content security policy blocks.
 */
export function defineElement(
  tag: string,
  component: Component,
  methods: readonly string[] = [],
  state: readonly string[] = [],
): void {
  if (!globalThis.customElements || customElements.get(tag)) return
  const { props, emits } = component as Declarations
  const names = Object.keys(props)

  function fromAttribute(name: string, text: string | null): unknown {
    if (text === null) return undefined
    if (![props[name]?.type].flat().includes(Boolean)) return text
    // Some flags also take text, such as the reason for a lock.
    return text === 'false' ? false : props[name]?.type === Boolean || text === 'true' || text
  }

  class WidgetElement extends HTMLElement {
    static observedAttributes = names.map(attributeOf)

    #props = shallowReactive<Record<string, unknown>>({})
    #widget = shallowRef<Exposed>()
    #app?: App
    #root?: Document | ShadowRoot

    static {
      for (const name of names) {
        Object.defineProperty(this.prototype, name, {
          get(this: WidgetElement) {
            return this.#props[name]
          },
          set(this: WidgetElement, value: unknown) {
            this.#props[name] = value
          },
        })
      }
      for (const name of state) {
        Object.defineProperty(this.prototype, name, {
          get(this: WidgetElement) {
            return this.#widget.value?.[name]
          },
        })
      }
      for (const name of methods) {
        Object.defineProperty(this.prototype, name, {
          writable: true,
          value(this: WidgetElement, ...args: unknown[]) {
            return this.#widget.value?.[name]?.(...args)
          },
        })
      }
    }

    attributeChangedCallback(attribute: string, _: string | null, text: string | null): void {
      const name = camelize(attribute)
      this.#props[name] = fromAttribute(name, text)
    }

    connectedCallback(): void {
      // A shadow root ignores `@property`, so its document needs the sheet too.
      for (const element of [this.ownerDocument.documentElement, this]) adoptStyles(css, element, true)
      if (this.#root) carryStyles(this.#root, this)
      this.#root = rootOf(this)
      if (this.#app) return
      this.#takeEarlyProperties()
      const listeners = Object.fromEntries(
        emits.map((type) => [toHandlerKey(type), (detail: unknown) => this.#emit(type, detail)]),
      )
      this.#app = createApp(() => h(component, { ...this.#props, ...listeners, ref: this.#widget }))
      this.#app.mount(this)
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back by then, and keeps its game.
      queueMicrotask(() => {
        if (this.isConnected) return
        this.#app?.unmount()
        this.#app = undefined
      })
    }

    /** A property that was set before this script loaded hides the accessor of the same name. */
    #takeEarlyProperties(): void {
      for (const name of names.filter((name) => Object.hasOwn(this, name))) {
        this.#props[name] = Reflect.get(this, name)
        Reflect.deleteProperty(this, name)
      }
    }

    #emit(type: string, detail: unknown): void {
      const [, model] = type.split('update:')
      if (model) {
        this.toggleAttribute(model, detail === true)
        this.#props[model] = detail
      }
      // None bubbles: an `error` that reached the window would be taken for an uncaught one.
      this.dispatchEvent(new CustomEvent(type, { detail }))
    }
  }

  customElements.define(tag, WidgetElement)
}
