/* eslint-disable no-restricted-imports -- Fixtures are no part of a package's entry. */
import { existsSync, readdirSync } from 'node:fs'
import { lackOfDriver, type Driver } from '../../../packages/vue/src/testing/driver.js'

export { SHORT_GAMES } from '../../../packages/vue/src/testing/games.js'

const FOLDER = new URL('../../../packages/vue/src/games/', import.meta.url)

/** Every game's driver, by its name. Only Vite can load the list itself, so a unit test holds the folders to it. */
export const DRIVERS: Record<string, Driver> = {}

for (const { name } of readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const file = new URL(`${name}/testing/driver.ts`, FOLDER)
  if (!existsSync(file)) throw lackOfDriver(name)
  DRIVERS[name] = (await import(file.href)).default
}
