#!/usr/bin/env node
import { parseBackupCommand } from './cli/backup-flags.js'
import { HELP, parseFlags } from './cli/flags.js'
import { checkOptions } from './options.js'

function fail(exitCode: number, error: unknown, advice = ''): undefined {
  console.error(`puzzle-widgets-server: ${error instanceof Error ? error.message : error}${advice}`)
  process.exitCode = exitCode
}

/** Node falls back to UTC on a misspelt zone. Other forms, such as `:/etc/localtime` or `CST-8`, are left to it. */
const zoneFrom = (tz = '') => (/^[A-Z]\w+\/[\w/+-]+$/.test(tz) ? tz : undefined)

function readCommand() {
  try {
    const backup = parseBackupCommand(process.argv.slice(2))
    if (backup) return backup === 'help' ? console.log(HELP) : { backup }
    const { help, port, host, ...options } = parseFlags(process.argv.slice(2))
    if (help) return console.log(HELP)
    const config = checkOptions({
      ...options,
      timeZone: zoneFrom(process.env.TZ),
      databaseUrl: process.env.DATABASE_URL || undefined,
      databaseDirectUrl: process.env.DATABASE_DIRECT_URL || undefined,
    })
    if (options.data && config.databaseUrl)
      config.logger.warn({}, '--data is ignored, since DATABASE_URL is set')
    return { config, port, host }
  } catch (error) {
    return fail(2, error, '\nSee --help for --guests and the other flags.')
  }
}

const command = readCommand()
// The rest is loaded only now, so that help and mistakes are answered at once.
if (command?.backup) {
  const { runBackupCommand } = await import('./cli/backups.js')
  await runBackupCommand(command.backup).catch((error: unknown) => fail(1, error))
} else if (command) {
  const { serve } = await import('./cli/serve.js')
  await serve(command.config, command.port, command.host).catch((error: unknown) => fail(1, error))
}
