import { resolve } from 'node:path'
import { backUp, restore } from '../database/sqlite-backup.js'
import { WAITS } from '../limits.js'
import type { BackupCommand } from './backup-flags.js'

const failAs = (task: string) => (cause: Error) => {
  throw new Error(`Cannot ${task}: ${cause.message}`, { cause })
}

/** Runs `backup` or `restore`, and says what it did. */
export async function runBackupCommand(command: BackupCommand): Promise<void> {
  const [folder, file] = [resolve(command.data), resolve(command.file)]
  if (command.name === 'backup') {
    await backUp(folder, file, WAITS).catch(failAs(`back up ${folder}`))
    console.log(`Backed up ${folder} to ${file}`)
  } else {
    const kept = await restore(folder, file, WAITS).catch(failAs(`restore ${file} into ${folder}`))
    console.log(`Restored ${file} into ${folder}`)
    if (kept) console.log(`The database that was there is kept in ${kept}`)
  }
}
