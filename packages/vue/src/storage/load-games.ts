import { toPuzzleError } from '../workers/useJob.js'

/** A backup's games are checked by the rules of every game, which few pages need otherwise. */
export const loadBackups = () => import('./backups.js').catch((cause) => Promise.reject(toPuzzleError(cause)))

/** Those rules also read the saves of an earlier version, once. */
export const loadGames = async () => (await loadBackups()).GAMES
