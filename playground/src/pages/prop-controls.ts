export type PropValue = string | number | boolean

/** A list is a choice; a string is the placeholder of a text field. */
type Controls = Record<string, readonly PropValue[] | string>

const SHARED: Controls = {
  seed: 'monday',
  daily: [true],
  opponent: ['easy', 'medium', 'hard'],
  theme: ['auto', 'light', 'dark'],
  locale: ['en', 'zh-CN', 'zh-TW', 'ja'],
}

export const CONTROLS = {
  SudokuWidget: {
    difficulty: ['beginner', 'easy', 'medium', 'hard', 'expert', 'master'],
    size: [4, 6, 9, 12, 16],
    variant: ['classic', 'latin', 'diagonal'],
    keypad: ['floating', 'docked', 'none'],
    check: ['conflicts', 'solution', 'off'],
    'max-mistakes': [1, 3, 5],
    puzzle: '1..4.4.2..4.4..1',
    ...SHARED,
  },
  SlidingPuzzleWidget: {
    size: [2, 3, 4, 5, 6, 7, 8, 9, 10],
    'arrow-keys': ['slide', 'focus'],
    image: ['/hills.svg'],
    puzzle: '1 2 3/4 5 6/0 7 8',
    ...SHARED,
  },
} satisfies Record<string, Controls>

export type WidgetName = keyof typeof CONTROLS

const escapeAttribute = (text: string) => text.replace(/&/g, '&amp;').replace(/"/g, '&quot;')

/** The single-file component that gives a widget these props. */
export function snippetFor(name: WidgetName, props: Record<string, PropValue>): string {
  const attributes = Object.entries(props).map(([prop, value]) =>
    typeof value === 'string' ? `${prop}="${escapeAttribute(value)}"` : `:${prop}="${value}"`,
  )
  const tag =
    attributes.length > 2 ? `${[name, ...attributes].join('\n    ')}\n ` : [name, ...attributes].join(' ')
  return `<script setup>
import { ${name} } from '@puzzle-widgets/vue'
import '@puzzle-widgets/vue/style.css'
</script>

<template>
  <${tag} />
</template>`
}
