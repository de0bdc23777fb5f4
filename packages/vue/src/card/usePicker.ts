import type { GameSettings } from '@puzzle-widgets/core'
import {
  presetsOf,
  type BoardSize,
  type Choices,
  type Pickable,
  type SettingName,
} from '@puzzle-widgets/core/internal'
import { computed, shallowRef } from 'vue'
import { firstChoice } from '../game/settings.js'

type Value<Name extends SettingName> = NonNullable<GameSettings[Name]>

const includes = (presets: GameSettings[], wanted: GameSettings) =>
  presets.some((preset) =>
    Object.entries(wanted).every(
      ([name, value]) => value === undefined || preset[name as SettingName] === value,
    ),
  )

/**
 * Picks a game's settings, so that no pick is a dead end. The level comes last, and starts the game. In a game
 * without levels the size does.
 */
export function usePicker(game: Pickable, choices: () => Choices, first: GameSettings) {
  const last = game.settings.difficulty ? 'difficulty' : 'size'
  const picked = shallowRef(first)
  const existing = computed(() => presetsOf(game))
  const allowed = computed(() => presetsOf(game, choices()))

  /** The values of a setting that have puzzles together with the others. */
  const valuesOf = <Name extends SettingName>(name: Name, others: GameSettings = {}) =>
    ((choices()[name] ?? []) as Value<Name>[]).filter((value) =>
      includes(allowed.value, { ...others, [name]: value }),
    )

  const nearest = <Name extends SettingName>(name: Name, others?: GameSettings) =>
    firstChoice<GameSettings[Name]>(
      valuesOf(name, others),
      firstChoice(choices()[name] as Value<Name>[], picked.value[name]),
    )

  const shape = computed((): GameSettings => {
    const size = last === 'size' ? undefined : nearest('size')
    return { size, variant: nearest('variant', { size }) }
  })

  // Rules that do not exist at this size are on offer too, and then take their largest. A size is hidden behind
  // such rules only where other rules lead back to it.
  const variants = computed(() => {
    const { size } = shape.value
    return valuesOf('variant').filter(
      (variant) => includes(allowed.value, { size, variant }) || !includes(existing.value, { size, variant }),
    )
  })
  const sizes = computed(() =>
    (last === 'size' ? [] : valuesOf('size')).filter(
      (size) =>
        includes(existing.value, { size, variant: shape.value.variant }) ||
        !valuesOf('variant', { size }).some((variant) => variants.value.includes(variant)),
    ),
  )

  return {
    last,
    shape,
    sizes,
    variants,
    /** The values of the last setting. */
    starts: computed(() => valuesOf(last, shape.value)),
    pickSize: (size: BoardSize) => void (picked.value = { ...picked.value, size }),
    pickVariant(variant: string): void {
      const { size } = shape.value
      const own = valuesOf('size', { variant })
      picked.value = {
        variant,
        size: size === undefined || own.includes(size) ? size : Math.max(...own.map(Number)),
      }
    },
  } as const
}
