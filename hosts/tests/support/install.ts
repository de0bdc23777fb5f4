import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CHECKOUT, run } from './shell.js'

export type HostName = 'vite8' | 'vite6' | 'libraries' | 'dashboards'

interface Manifest {
  version: string
  scripts: Record<string, string>
  exports: Record<string, unknown>
  typesVersions?: { '*': Record<string, string[]> }
  dependencies: Record<string, string>
  peerDependencies: Record<string, string>
}

export const readManifest = (...folder: string[]): Manifest =>
  JSON.parse(readFileSync(join(...folder, 'package.json'), 'utf8'))

export const readChangelog = (...folder: string[]) => readFileSync(join(...folder, 'CHANGELOG.md'), 'utf8')

export const makeTempFolder = () => mkdtempSync(join(tmpdir(), 'puzzle-hosts-'))

/** A host's lockfile cannot list what the widgets depend on, so that is held at the checkout's versions. */
function pinWidgetDependencies(host: string): void {
  const widgets = join(CHECKOUT, 'packages/vue')
  const names = Object.keys(readManifest(widgets).dependencies)
  const overrides = Object.fromEntries(
    names.map((name) => [name, readManifest(widgets, 'node_modules', name).version]),
  )
  const manifest = { ...readManifest(host), overrides, pnpm: { overrides } }
  writeFileSync(join(host, 'package.json'), JSON.stringify(manifest))
}

export function copyHost(name: HostName, target: string): string {
  cpSync(join(CHECKOUT, 'hosts', name), target, { recursive: true })
  pinWidgetDependencies(target)
  return target
}

/** The command that the manual gives, so that it cannot differ from the one that is tested. */
export function documented(start: string, page = 'getting-started'): string {
  const manual = readFileSync(join(CHECKOUT, `docs/${page}.md`), 'utf8')
  const command = manual.split('\n').find((line) => line.startsWith(start))
  if (!command) throw new Error(`The manual has no command that starts with "${start}".`)
  return command.replaceAll('/path/to/puzzle-widgets', `'${CHECKOUT.slice(0, -1)}'`)
}

/** Copies a host out of the checkout, and adds the tarballs with the tool that its lockfile is for. */
export async function installHost(name: HostName, parent: string): Promise<string> {
  const host = copyHost(name, join(parent, name))
  const add = existsSync(join(host, 'package-lock.json')) ? 'npm install' : 'pnpm add'
  await run(host, documented('mkdir -p vendor'))
  await run(host, documented('npm install ./vendor').replace('npm install', add))
  return host
}
