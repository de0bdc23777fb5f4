import type { InputSettings } from '../settings.js'

/** The pens that a setting adds. A to G are digits, so their keys are M for middle and O for the shape of a palette. */
export const PENS = {
  center: { key: 'm', action: 'center-notes', label: 'centerNotes' },
  color: { key: 'o', action: 'color', label: 'colors' },
} as const

export type ExtraPen = keyof typeof PENS

export const pensAllowed = ({ centerNotes, colors }: InputSettings, hasNotes: boolean): ExtraPen[] => [
  ...(centerNotes && hasNotes ? (['center'] as const) : []),
  ...(colors ? (['color'] as const) : []),
]
