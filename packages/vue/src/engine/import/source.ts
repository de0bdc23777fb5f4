export const importEngine = {
  inline: () => import('./worker.js?worker&inline'),
  file: () => import('./worker.js?worker'),
  local: () => import('./tasks.js'),
}
