import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The headless shell runs the tests in about half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map((folder) => join(folder, name)).find(isExecutable)
}

/** The Chromium named in `CHROMIUM_PATH`, or else one on PATH. Without either, Playwright uses its own. */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH
  if (!named) return NAMES.map(findOnPath).find(Boolean)
  if (isExecutable(named)) return named
  throw new Error(`CHROMIUM_PATH is ${named}, which is not a program. Correct it or unset it.`)
}

export function launchOptions() {
  // Playwright itself turns off background networking, updates and sync.
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] }
}
