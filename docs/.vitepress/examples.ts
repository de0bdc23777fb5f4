// The manual's code blocks, as files: the type checker reads them all, and the site mounts the `live` ones.
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { docs, otherPages, pages } from './pages.js'

const CODE_BLOCK = /^```(vue|js|ts)( live)?(?: \[(.+)\])?\n([^]*?)^```/gm

/** Named by content, so that a page finds its examples without counting them. */
export const exampleId = (code: string): string => createHash('sha256').update(code).digest('hex').slice(0, 8)

export function writeExamples(): void {
  const target = join(docs, 'examples')
  rmSync(target, { recursive: true, force: true })

  for (const page of [...pages, ...otherPages]) {
    for (const [, language, live, path, code] of readFileSync(page, 'utf8').matchAll(CODE_BLOCK)) {
      const name = live ? `live/${exampleId(code)}` : `${basename(page, '.md')}-${exampleId(code)}`
      // A block that names its file lies beside the live examples, so that they and its fellows can import it.
      const file = join(target, path ? `live/${path}` : `${name}.${language}`)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, code)
    }
  }
}
