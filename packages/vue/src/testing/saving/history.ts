// Plays random histories of users, pages and mishaps, and holds saving to its rules (docs/maintainers/saving.md).

import { createMemoryStore } from '@puzzle-widgets/core'
import { vi } from 'vitest'
// eslint-disable-next-line no-restricted-imports -- No entry offers it, since only tests need it.
import { createRandom } from '../../../../core/src/game/random.js'
import { Backend, type Fate } from '../backend.js'
import { createBackup, restoreBackup } from '../backups.js'
import { runFor } from '../clock.js'
import { openPage, winningMoves, type Page } from './page.js'
import { checkAlways, checkRecovered, type Story } from './rules.js'

const RECOVERY_MS = 50_000
const MOST_TABS = 3
const USERS = ['ann', 'bo']

const NETWORKS: Fate[][] = [
  ['done'],
  ['done'],
  ['refused'],
  ['late'],
  ['ignored'],
  ['done', 'done', 'done', 'refused', 'late', 'ignored', 'unheard'],
  ['done', 'late'],
]

class History implements Story {
  readonly backend = new Backend()
  readonly moves: Story['moves'] = []
  readonly changes: Story['changes'] = []
  readonly everyPage: Page[] = []
  readonly unmounted: Story['unmounted'] = []
  readonly restored = new Map<string, string>()
  readonly told: string[] = []
  pages: Page[] = []
  wipedAt = -Infinity
  private readonly random: () => number
  private readonly abilities: { setMany: boolean; subscribe: boolean }
  /** Without focus events, the pages are devices that each keep the focus. */
  readonly hasFocusEvents: boolean
  private readonly backups: { user: string; text: string }[] = []

  constructor(seed: number) {
    this.random = createRandom(seed)
    this.abilities = { setMany: seed % 2 === 1, subscribe: seed % 4 > 1 }
    this.hasFocusEvents = seed % 3 > 0
    winningMoves.clear()
  }

  private pick = <T>(items: T[]): T => items[Math.floor(this.random() * items.length)]

  async open(user: string, link = this.backend.connect(this.abilities)): Promise<Page> {
    const page = await openPage(link, user)
    this.everyPage.push(page)
    return page
  }

  private async replace(page: Page, opening: Promise<Page>): Promise<void> {
    this.pages = this.pages.with(this.pages.indexOf(page), await opening)
  }

  private play(page: Page, wins = false): void {
    const [basis, move] = [new Set(page.board()), this.moves.length]
    if (wins) winningMoves.add(move)
    this.moves.push({ page, basis, madeAt: Date.now() })
    if (page.game.act({ type: 'move', move })) page.lastMoveAt = Date.now()
    else winningMoves.delete(this.moves.pop() && move)
  }

  private change(page: Page, name: string): void {
    const value = String(this.changes.length + 1)
    this.changes.push({ page, name, value, at: Date.now() })
    if (name === 'picture') page.choosePicture(value)
    else page.preferences[name] = value
  }

  private unmount(page: Page): void {
    this.unmounted.push({ page, path: page.path() })
    page.unmount()
  }

  /** Plays on from a backup in another browser, and gives that browser's backup. */
  private async playAway(user: string): Promise<string> {
    const store = createMemoryStore()
    await restoreBackup(store, user, await createBackup(this.backend.data, user))
    const page = await openPage({ store }, user, `away ${this.moves.length}`)
    this.play(page)
    await runFor(0)
    await page.close()
    return createBackup(store, user)
  }

  private restore({ user, text }) {
    const { data } = this.backend
    const set = (key: string, value: unknown) => {
      this.restored.set(key, JSON.stringify(value))
      return data.set(key, value)
    }
    return restoreBackup({ list: data.list, delete: data.delete, set }, user, text)
  }

  private readonly steps: Record<string, [weight: number, run: (page: Page) => unknown]> = {
    move: [12, (page) => this.play(page)],
    win: [1, (page) => this.play(page, true)],
    // The second page has had no word of the first one's win.
    winInTwo: [
      1,
      async (page) => {
        const second = await this.open(page.user)
        for (const one of [page, second]) {
          this.play(one, true)
          await runFor(100)
        }
        await second.close()
      },
    ],
    pictureThenWipe: [
      1,
      async (page) => {
        this.change(page, 'picture')
        await runFor(100)
        await this.steps.wipe[1](page)
      },
    ],
    burst: [1, (page) => Array.from({ length: 45 }, () => this.play(page))],
    wait: [4, () => runFor(this.pick([500, 3000, 11_000]))],
    focus: [2, (page) => this.hasFocusEvents && page.account.refresh()],
    pause: [1, ({ game }) => (game.paused.value = !game.paused.value)],
    setting: [2, (page) => this.change(page, this.pick(['first', 'second']))],
    picture: [1, (page) => this.change(page, 'picture')],
    annotate: [1, (page) => page.game.annotate({})],
    newGame: [2, ({ game }) => game.current.value && game.begin({ puzzle: 0 }, true)],
    otherGame: [1, (page) => page.game.switchToOther()],
    newTab: [2, async ({ user }) => this.pages.length < MOST_TABS && this.pages.push(await this.open(user))],
    reload: [
      3,
      async (page) => {
        await page.close(this.random() < 0.5)
        await runFor(1)
        await this.replace(page, this.open(page.user))
      },
    ],
    unmount: [
      1,
      async (page) => {
        this.unmount(page)
        await runFor(1)
        await this.replace(page, this.open(page.user, this.random() < 0.5 ? page.link : undefined))
      },
    ],
    expireSession: [1, (page) => (page.link.session.user = null)],
    // Either the widget's user changes, or the next user signs in on a page without it.
    changeUser: [
      2,
      async (page) => {
        const next = USERS.find((user) => user !== page.user)
        page.link.session.user = next
        this.unmount(page)
        if (this.random() < 0.5) await runFor(5000)
        await this.replace(page, this.open(next, page.link))
      },
    ],
    network: [
      3,
      () => {
        const [fates, hitsReads] = [this.pick(NETWORKS), this.random() < 0.3]
        this.backend.fate = ({ type }) => (type === 'list' && !hitsReads ? 'done' : this.pick(fates))
      },
    ],
    oneArrives: [2, () => this.backend.late.splice(this.random() * this.backend.late.length, 1)[0]?.()],
    allArrive: [1, () => this.backend.deliver()],
    wipe: [1, () => ((this.wipedAt = Date.now()), this.backend.wipe())],
    backUp: [1, async ({ user }) => this.backups.push({ user, text: await this.playAway(user) })],
    restore: [1, () => this.backups.length && this.restore(this.pick(this.backups))],
  }

  /** The store works again, each user comes back to each page once, and each open page is played on. */
  private async recover(): Promise<void> {
    this.backend.fate = () => 'done'
    for (const page of this.pages) page.link.session.user = page.user
    this.backend.late.reverse()
    this.backend.deliver()
    await runFor(RECOVERY_MS)
    for (const { page } of this.unmounted.filter(({ page }) => !page.link.isCutOff())) {
      const present = this.pages.find(({ link }) => link === page.link)
      if (present?.user === page.user) continue
      if (present) this.unmount(present)
      const visit = await this.open(page.user, page.link)
      await runFor(2000)
      visit.unmount()
      if (present) await this.replace(present, this.open(present.user, page.link))
      await runFor(2000)
    }
    for (const page of [...this.pages, ...this.pages]) {
      if (this.hasFocusEvents) page.account.refresh()
      this.play(page)
      await runFor(2000)
    }
  }

  async run(length: number): Promise<void> {
    const names = Object.entries(this.steps).flatMap(([name, [weight]]) => Array(weight).fill(name))
    this.pages = [await this.open(USERS[0])]
    try {
      while (this.told.length < length) {
        const name = this.pick(names)
        this.told.push(name)
        await this.steps[name][1](this.pick(this.pages))
        await runFor(10)
        await checkAlways(this)
      }
      await this.recover()
      await checkAlways(this)
      await checkRecovered(this)
    } finally {
      for (const page of this.everyPage) page.close(true)
    }
  }
}

/** Time must be frozen. */
export async function checkHistory(seed: number, length: number): Promise<void> {
  // Ids decide the order of merged moves, so they follow the seed too.
  vi.spyOn(Math, 'random').mockImplementation(createRandom(`ids ${seed}`))
  const history = new History(seed)
  await history.run(length).catch((cause) => {
    throw new Error(`Seed ${seed}, after ${history.told.join(' ')}: ${cause.message}`, { cause })
  })
}
