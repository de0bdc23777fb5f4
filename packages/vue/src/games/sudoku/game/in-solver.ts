import type { InjectionKey } from 'vue'

/** Provided by the solver, which has shown its games' solutions. They are saved, but left out of the records. */
export const IN_SOLVER: InjectionKey<boolean> = Symbol()
