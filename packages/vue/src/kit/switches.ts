import { h, type FunctionalComponent } from 'vue'
import MenuSwitch from '../controls/MenuSwitch.vue'
import { useLanguage, type Language } from '../i18n/language.js'

export type Switches = Record<string, { usual: boolean; label(language: Language): string }>

/** A game's part of the Settings panel. */
export function switchesOf(switches: Switches) {
  const Switches: FunctionalComponent<{ input: { preferences: Record<string, unknown> } }> = ({ input }) =>
    Object.entries(switches).map(([name, { label }]) =>
      h(MenuSwitch, {
        label: label(useLanguage()),
        modelValue: !!input.preferences[name],
        'onUpdate:modelValue': (isOn: boolean) => (input.preferences[name] = isOn),
      }),
    )
  Switches.props = ['input']
  return { Switches }
}
