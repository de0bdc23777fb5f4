/** `--pw-*` variables, to bind as the `style` of a widget or of an element around several. */
export type PresetVariables = Record<`--pw-${string}`, string>
