import type { Sudoku } from '@puzzle-widgets/core'
import { shallowRef, type Ref } from 'vue'
import type { Language } from '../../../i18n/language.js'
import { carriesRules } from './view.js'

type Variants = typeof import('./variants/index.js')

const downloaded = /* @__PURE__ */ shallowRef<Variants>()

/** The drawing and wording of cages and regions. A `SudokuGrid` fetches them for the first puzzle that has any. */
export const variants: Readonly<Ref<Variants | undefined>> = downloaded

/** Without its cages or regions, a puzzle would pass for a classic one. */
export const canShow = (puzzle: Sudoku): boolean => !carriesRules(puzzle) || !!downloaded.value

/** With a `language`, it also waits for the messages in that language. */
export async function loadVariants(language?: Language): Promise<void> {
  const load = () => import('./variants/index.js')
  downloaded.value = await (language?.loadModule(load) ?? load())
}
