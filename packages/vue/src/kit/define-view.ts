import type { GameDefinition, GameSettings } from '@puzzle-widgets/core'
import { checkObject, invalidOption } from '@puzzle-widgets/core/internal'
import type { Hint } from '@puzzle-widgets/core/kit'
import { computed, type Component } from 'vue'
import { lazy, type Feature } from '../card/features.js'
import type { AnyGameCard } from '../card/useGameCard.js'
import type { GameView, Play as CardPlay, View } from '../card/view.js'
import { hintsFrom } from '../features/hints/index.js'
import type { LoadWorker } from '../workers/runner.js'
import { generatorOf } from './generator.js'
import type { ExplainHint } from './guidance.js'
import type { Play } from './play.js'
import RuleNote from './RuleNote.vue'
import type { Switches } from './switches.js'
import type { GridInput } from './useGridInput.js'

interface ViewParts<Settings extends GameSettings, Puzzle, State, Move, Reason> {
  game: GameDefinition<Settings, Puzzle, State, Move> & { hint?(state: State): Hint<Reason, Move> }
  /** Runs once for each board, and returns what `useGridInput` does, with anything else that the board needs. */
  useInput(play: Play<State, Move>): GridInput<State>
  /** It gets that as `input`, and a hint's `drawing`. */
  Board: Component
  /** Loads "How to play", whose root is a `HelpPanel`. */
  help?(): Promise<{ default: Component }>
  /** Whether that panel has a guided game. A first visit then offers it. */
  hasGuidedGame?: boolean
  /** Loads what words and draws the definition's `hint`. Without it, a hint just makes the next winning move. */
  hints?(): Promise<{ default: ExplainHint<Reason, State> }>
  /** The player's own settings, by name. */
  switches?: Switches
  /** Ways to start a worker that calls `serveGame`. The first that works makes puzzles above the usual size. */
  workers?: readonly LoadWorker[]
}

/** Throws now what would otherwise fail in the middle of a game. */
function checkParts({
  game,
  useInput,
  Board,
  hints,
}: ViewParts<GameSettings, unknown, unknown, unknown, never>): void {
  checkObject('game', game)
  checkObject('game.settings', game.settings)
  checkObject('Board', Board)
  const own = ['generate', 'parsePuzzle', 'completion', 'category', ...(hints ? ['hint'] : [])]
  const functions = [
    ['useInput', useInput],
    ...own.map((part) => [`game.${part}`, Reflect.get(game, part)]),
    ...['start', 'apply', 'isSolved'].map((part) => [`game.rules.${part}`, Object(game.rules)[part]]),
  ]
  for (const [name, part] of functions)
    if (typeof part !== 'function') throw invalidOption(name, part, 'function')
}

function reasonedHints<State, Reason>(
  hint: (state: State) => Hint<Reason, unknown>,
  loadWords: () => Promise<{ default: ExplainHint<Reason, State> }>,
): Feature<AnyGameCard> {
  async function load() {
    const [{ hintPartsOf }, words] = await Promise.all([import('./hint-parts.js'), loadWords()])
    return hintPartsOf({ hint, explain: words.default })
  }
  return hintsFrom(load, { messageLine: lazy(load, 'HintLink', (card: AnyGameCard) => card.drawing.value) })
}

/** The card's `Play` as a game sees it. A puzzle that was refused is shown too, so that the error makes sense. */
function playOf<State, Move>(play: CardPlay, { rules }: GameDefinition): Play<State, Move> {
  const refused = computed(() => play.game?.offered.value && rules.start(play.game.offered.value))
  const state = () => play.state() ?? refused.value
  const isSolved = computed(() => play.state() !== undefined && rules.isSolved(play.state()))
  let last: { group: unknown; state: unknown } | undefined

  function playInGroup(move: Move, group?: unknown): boolean {
    // An undo, a hint or another tab may have changed the board since.
    const continues = group !== undefined && last?.group === group && last.state === play.state()
    const changed = play.play(continues ? { ...move, continues } : move)
    if (changed) last = { group, state: play.state() }
    return changed
  }

  return {
    ...play,
    play: playInGroup,
    state: state as () => State | undefined,
    isSolved: () => isSolved.value,
  }
}

/** All that is particular to one game in a card. It is the default export of the module that `defineGame` loads. */
export function defineView<Settings extends GameSettings, Puzzle, State, Move, Reason>(
  parts: ViewParts<Settings, Puzzle, State, Move, Reason>,
): View {
  checkParts(parts as never)
  const { useInput, Board, help, hasGuidedGame, hints, switches, workers } = parts
  const game = parts.game as unknown as GameDefinition
  const { hint } = parts.game
  const view: GameView = {
    game,
    Board,
    Help: help as GameView['Help'],
    hasGuidedGame,
    Note: RuleNote,
    useInput: (play) => ({ ...useInput(playOf(play, game)), preferences: play.preferences }),
    useGenerator: workers && generatorOf(game, workers),
    features: hint && hints ? [reasonedHints(hint, hints)] : [],
    preferences: Object.fromEntries(Object.entries(switches ?? {}).map(([name, { usual }]) => [name, usual])),
    Switches: switches && lazy(async () => (await import('./switches.js')).switchesOf(switches), 'Switches'),
  }
  return view
}
