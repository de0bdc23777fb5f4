import { PuzzleError } from '@puzzle-widgets/core'
import { quote } from '@puzzle-widgets/core/internal'
import type { Component } from 'vue'
import type { LazyPart } from '../card/features.js'
import { loadView, type GameEntry, type GameView } from '../card/view.js'

/** A game's view, with the lazy parts that a race shows. */
export interface RaceGame {
  info: GameEntry
  view: GameView
  Keypad?: Component
  Switches?: Component
  RaceTools?: Component
}

const loadPart = async (part?: LazyPart): Promise<Component | undefined> =>
  part && Reflect.get(await part.load(), part.exported)

/** There is no `info` if a room plays a game that the server has and this page lacks. */
export async function loadGame(name: string, info?: GameEntry): Promise<RaceGame> {
  const view = info && (await loadView(info))
  if (!info || !view?.game.race) {
    const value = quote(name)
    throw new PuzzleError('missing-game', `This page has no game called ${value} that can be raced.`, {
      value,
    })
  }
  const [Keypad, Switches, RaceTools] = await Promise.all(
    [view.Keypad, view.Switches, view.RaceTools].map(loadPart),
  )
  return { info, view, Keypad, Switches, RaceTools }
}
