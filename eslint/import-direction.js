// Two rules: imports follow a table of folders, and no file leads back to itself.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'

const RELATIVE_IMPORT = /(?:\bfrom |\bimport ?\(?)'(\.[^'?]*)/g

const fileAt = (importer, path) =>
  resolve(dirname(importer), path.replace(/\?.*/, '')).replace(/\.js$/, '.ts')

/** Calls `check` with the file behind each relative import or re-export, static or dynamic. */
function forEachImport(context, check) {
  const visit = ({ source }) => {
    if (String(source?.value).startsWith('.')) check(fileAt(context.filename, source.value), source)
  }
  return { ImportDeclaration: visit, ImportExpression: visit, ExportNamedDeclaration: visit }
}

const direction = {
  meta: { schema: [{ type: 'string' }, { type: 'object' }] },
  create(context) {
    const [root, folders] = context.options
    function folderOf(file) {
      const path = relative(root, file).replaceAll(sep, '/')
      const holders = Object.keys(folders).filter((folder) => `${path}/`.startsWith(`${folder}/`))
      return holders.sort((a, b) => b.length - a.length)[0] ?? path
    }

    const own = folderOf(context.filename)
    const isEntry = !folders[own] && /^(internal\/)?[^/]+$/.test(own)
    return forEachImport(context, (file, node) => {
      const other = folderOf(file)
      if (isEntry || other === own || folders[own]?.includes(other)) return
      context.report({ node, message: `${own} may not import ${other}. The tables are in eslint/.` })
    })
  },
}

/** By file, for one run of the linter. An editor's linter lives on, so it is emptied after a moment. */
const imports = new Map()

function importsOf(file) {
  if (imports.size === 0) setTimeout(() => imports.clear(), 5000).unref()
  if (!imports.has(file)) {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : ''
    imports.set(
      file,
      [...text.matchAll(RELATIVE_IMPORT)].map(([, path]) => fileAt(file, path)),
    )
  }
  return imports.get(file)
}

function leadsTo(target, file, seen = new Set()) {
  if (file === target) return true
  if (seen.has(file)) return false
  seen.add(file)
  return importsOf(file).some((next) => leadsTo(target, next, seen))
}

const noCycle = {
  create: (context) =>
    forEachImport(context, (file, node) => {
      if (leadsTo(context.filename, file)) context.report({ node, message: 'This import closes a cycle.' })
    }),
}

export const importRules = { rules: { direction, 'no-cycle': noCycle } }
