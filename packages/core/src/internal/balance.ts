// For the code of Balance in the Vue package.

export type { BalanceReason } from '../games/balance/hint.js'
export { faultsIn, linesIn } from '../games/balance/lines.js'
export type { BalanceMove, BalanceState } from '../games/balance/rules.js'
export { balanceSettings } from '../games/balance/settings.js'
