// One page of the model. Its game is a list of numbered moves, so a board shows exactly which moves are on it.

import type { RecordStore } from '@puzzle-widgets/core'
import { choosePicture, watchPicture } from '@puzzle-widgets/core/internal/saves'
import { effectScope, reactive, watch } from 'vue'
import { useSavedGame } from '../../game/useSavedGame.js'
import { findAccount } from '../../storage/connect.js'
import type { Backend } from '../backend.js'
import { runFor } from '../clock.js'

export type Link = { store: RecordStore } & Partial<ReturnType<Backend['connect']>>
export type Page = Awaited<ReturnType<typeof openPage>>

export const GROUP = 'sliding/model'

/** The numbers of the moves that win. They are shared, as rules are. */
export const winningMoves = new Set<number>()

const rules = {
  start: () => [],
  apply: (board, move) => [...board, move],
  isSolved: (board) => winningMoves.has(board.at(-1)),
}

/** A picture of two parts, which can be told from its id. */
export const pictureOf = (id: string) => `data:${id.padEnd(50_000, id)}`

export async function openPage(link: Link, user: string, browser = 'home') {
  const scope = effectScope()
  const options = { store: link.store, userId: user, saveKey: 'model' }
  const account = findAccount(options)
  const preferences = reactive({ first: '0', second: '0', picture: '' })
  const definition = {
    name: 'sliding',
    rules,
    preferences,
    options: () => options,
    identify: ({ puzzle }) => String(puzzle),
    countMoves: ({ state }) => state.length,
    completion: (state) => state.length / 100,
    categoryOf: () => ({ rows: 2, cols: 2 }),
  }
  if (link.session) link.session.user = user
  const onEnd = ({ id }, mayBeAnnounced) => mayBeAnnounced || page.ended.push({ id, at: Date.now() })
  const game = scope.run(() => useSavedGame(definition, () => true, onEnd))

  const page = {
    game,
    link,
    user,
    account,
    preferences,
    life: { browser, opened: Date.now(), closed: Infinity },
    warningChangedAt: -Infinity,
    lastMoveAt: -Infinity,
    picture: undefined,
    ended: [],
    board: (): number[] => game.current.value?.session.state ?? [],
    path: () => game.current.value && `user:${user}/saves/${GROUP}/ztntfp-1/${game.current.value.id}/`,
    choosePicture: (id: string) => void choosePicture(account, `${GROUP}/picture`, id, pictureOf(id)),
    /** The widget goes, and its browser tab stays. */
    unmount(): void {
      scope.stop()
      page.life.closed = Math.min(page.life.closed, Date.now())
    },
    async close(isCrash = false): Promise<void> {
      if (!isCrash) {
        game.saving.saveClock(game.paused.value)
        game.saving.save()?.decideEnding()
        account.outbox.flush()
        await runFor(0)
      }
      link.cutOff?.()
      page.unmount()
    },
  }

  scope.run(() => {
    watch(game.saving.warning, () => (page.warningChangedAt = Date.now()), { flush: 'sync' })
    watch(
      () => preferences.picture,
      (id, _, onCleanup) => {
        page.picture = undefined
        if (id) onCleanup(watchPicture(account, id, (url) => (page.picture = url)))
      },
    )
  })
  const beginFirst = () => !scope.active || game.current.value || game.begin({ puzzle: 0 }, false)
  void game.saving.open(options, '').then(beginFirst)
  await runFor(0)
  return page
}
