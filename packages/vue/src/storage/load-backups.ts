import { toPuzzleError } from '../workers/useJob.js'

/** A backup's games, and the saves of an earlier version, are read by the rules of every game, which few pages need otherwise. */
export const loadBackups = () => import('./backups.js').catch((cause) => Promise.reject(toPuzzleError(cause)))
