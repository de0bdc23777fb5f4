export { createBackup, restoreBackup } from '@puzzle-widgets/core/internal/saves'
