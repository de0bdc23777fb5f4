import { shallowRef, type Ref } from 'vue'
import type { FocusScope } from '../browser/focus-scope.js'
import type { Language } from '../i18n/language.js'

export interface Message {
  /** A getter, so that a message on show follows a change of language. */
  text(): string
  /** `spoken` is for screen readers only. */
  tone?: 'error' | 'spoken'
}

export type Say = (text: Message['text'], tone?: Message['tone']) => void

/** What a board needs of whatever it stands in: a widget's card, a race or a host's own markup. */
export interface BoardContext {
  focus: FocusScope
  language: Language
  say: Say
  /** Whether something lies over the board, which then takes no input. */
  covered?: Readonly<Ref<boolean>>
}

/** The latest thing that the player was told. */
export function useMessage() {
  const message = shallowRef<Message>()
  const say: Say = (text, tone) => void (message.value = { text, tone })
  return { message, say }
}
