import { parseArgs } from 'node:util'
import { invalidOption } from '@puzzle-widgets/core/internal'
import { DEFAULT_DATA } from '../options.js'

const POSTGRES_TOOLS = { backup: 'pg_dump', restore: 'pg_restore' }

export interface BackupCommand {
  name: keyof typeof POSTGRES_TOOLS
  file: string
  data: string
}

/** Returns nothing if the arguments are not those of `backup` or `restore`. */
export function parseBackupCommand([name, ...args]: string[]): BackupCommand | 'help' | undefined {
  if (name !== 'backup' && name !== 'restore') return undefined
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { data: { type: 'string', default: DEFAULT_DATA }, help: { type: 'boolean', short: 'h' } },
  })
  const [file] = positionals
  if (values.help) return 'help'
  if (!file || positionals.length > 1) throw new Error(`Name one file: ${name} FILE [--data FOLDER]`)
  if (file === '-') throw invalidOption('FILE', file, 'the path of a file')
  if (!values.data) throw invalidOption('--data', values.data, 'the path of a folder')
  // The server would ignore the folder, so whatever is in it is not its data.
  if (process.env.DATABASE_URL) {
    throw new Error(
      `${name} is for SQLite, but DATABASE_URL is set. Use ${POSTGRES_TOOLS[name]}, or unset it.`,
    )
  }
  return { name, file, data: values.data }
}
