export { createBackup, upgradeOldSaves, restoreBackup } from '@puzzle-widgets/core/internal/saves'
