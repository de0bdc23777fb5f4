// One download for all that draws cages and regions, or speaks of them. Import it through `load-variants.ts`.
export { default as CageSums } from './CageSums.vue'
export { variantClasses } from './cell-layout.js'
export { sumNotes } from './sums.js'
export { default as VariantLayer } from './VariantLayer.vue'
export { conflictText, describe } from './wording.js'
