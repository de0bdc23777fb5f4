// The repository's Markdown files, for the site and for the checks.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const docs = fileURLToPath(new URL('..', import.meta.url))
const root = join(docs, '..')

const markdownIn = (folder: string) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? [join(folder, name)] : []))

const foldersIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [join(folder, entry.name)] : [],
  )

/** The manual's pages, as absolute paths. They lie at most one folder deep. */
export const pages = [docs, ...foldersIn(docs)].flatMap(markdownIn)

/** The READMEs and the changelog. */
export const otherPages = [root, ...foldersIn(join(root, 'packages'))].flatMap(markdownIn)
