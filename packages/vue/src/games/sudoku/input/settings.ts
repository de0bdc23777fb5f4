export const INPUT_ORDERS = ['cell-first', 'digit-first'] as const
export type InputOrder = (typeof INPUT_ORDERS)[number]

/** The settings of the board and its keypad, which the widget, the parts and races share. */
export const INPUT_SETTINGS = {
  digitFirst: false,
  centerNotes: false,
  autoNotes: false,
  colors: false,
  labels: false,
}

export type InputSettings = typeof INPUT_SETTINGS

export const isDigitFirst = (settings: InputSettings, order?: InputOrder): boolean =>
  order ? order === 'digit-first' : settings.digitFirst
