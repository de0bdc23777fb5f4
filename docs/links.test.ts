import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { expect, it } from 'vitest'
import { docs, otherPages, pages } from './.vitepress/pages.js'

const proseOf = (file: string) => readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '')

/** As GitHub names them. */
function anchorsOf(file: string): string[] {
  const headings = [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, text]) => text.toLowerCase())
  return headings.map((text) => text.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'))
}

function linksIn(page: string) {
  const links = [...proseOf(page).matchAll(/(?:\]\(|\bsrc=")(?!https?:)([^)"]+)/g)]
  return links.map(([, link]) => {
    const [path, anchor] = link.split('#')
    return { link, anchor, file: path ? resolve(dirname(page), path) : page }
  })
}

it('has no relative link to a missing file or heading', () => {
  const broken = [...pages, ...otherPages].flatMap((page) =>
    linksIn(page)
      .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)))
      .map(({ link }) => `${relative(docs, page)}: ${link}`),
  )
  expect(broken).toEqual([])
})

it.each(['README.md', 'README.zh-CN.md'])('lists every page of the manual in %s', (readme) => {
  const linked = linksIn(join(docs, '..', readme)).map(({ file }) => file)
  const unlisted = pages.filter((page) => !linked.includes(page)).map((page) => relative(docs, page))
  // These two are the site's own versions of the README and the changelog.
  expect(unlisted.sort()).toEqual(['changelog.md', 'index.md'])
})
