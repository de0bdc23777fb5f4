export { createBackup, restoreBackup } from '@puzzle-widgets/core/internal/saves'
export { GAMES } from '@puzzle-widgets/core/internal'
