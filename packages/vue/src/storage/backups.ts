export { createBackup, mendOldSaves, restoreBackup } from '@puzzle-widgets/core/internal/saves'
