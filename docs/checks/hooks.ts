// The parts of the public surface that have no types.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const pathTo = (path: string) => fileURLToPath(new URL(`../../packages/${path}`, import.meta.url))

function sources(extension: string): string {
  const files = readdirSync(pathTo('vue/src'), { recursive: true, encoding: 'utf8' })
  return files
    .filter((file) => file.endsWith(extension))
    .map((file) => readFileSync(pathTo(`vue/src/${file}`), 'utf8'))
    .join('\n')
}

const findAll = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))].sort()

const templates = sources('.vue')
const setByWidgets = findAll(templates, /--pw-[\w-]+(?=':)/g)

export const cssVariables = findAll(sources('.css'), /(?<=var\(\s*)--pw-[\w-]+/g).filter(
  (name) => !setByWidgets.includes(name),
)

/** Those that the manual promises. Any other attribute may change. */
const promised = readFileSync(pathTo('../docs/theming.md'), 'utf8').split('## DOM hooks')[1]
export const domHooks = findAll(promised, /(?<=`)data-[a-z-]+/g)
export const actions = findAll(/`data-action`:(.*)/.exec(promised)?.[1] ?? '', /(?<=`)[a-z-]+(?=`)/g)

/** A feature's menu item has the feature's name as its action, unless it names another. */
const menuActions = findAll(sources('index.ts'), /(?<=\b(name|action): ')[a-z-]+/g).map(
  (name) => `action="${name}"`,
)
export const isRendered = (text: string): boolean => templates.includes(text) || menuActions.includes(text)

export const elementTags = findAll(sources('elements/index.ts'), /(?<=defineElement\(')[a-z-]+/g)

export const serverFlags = findAll(
  execFileSync(process.execPath, [pathTo('server/dist/cli.js'), '--help'], { encoding: 'utf8' }),
  /--[a-z-]+/g,
)
