import type { Action, GameSettings, Intent, Rules, Session } from '@puzzle-widgets/core'
import {
  dailySeed,
  movesIn,
  parseSettings,
  type BotStrength,
  type Choices,
  type GameBasics,
} from '@puzzle-widgets/core/internal'
import type { Settings } from '@puzzle-widgets/core/internal/saves'
import { reactive, shallowRef, type Ref } from 'vue'
import { hasOwnDaily } from './address.js'
import type { CompleteEvent, GameCallbacks } from './events.js'
import type { GameInfo } from './info.js'
import type { Launched } from './launch.js'
import { contentKey, defined, numeric, type GameProps } from './options.js'
import { andThen, type Later, type PuzzleSource } from './puzzle-source.js'
import { firstSettings, settingsAfter } from './settings.js'
import { seedAt, type Setup } from './setup.js'
import { useGameLife } from './useGameLife.js'

/** A game's definition as a card calls it. What is slow may answer later, from a worker. */
export interface CardDefinition<Puzzle = unknown, State = unknown, Move = unknown> extends GameBasics<
  GameSettings,
  Puzzle,
  State,
  Move
> {
  format?(puzzle: Puzzle): string
  movesToWin?(state: State, effort: 'fast' | 'best', signal: AbortSignal): Later<Move[]>
  playBot?(puzzle: Puzzle, strength: BotStrength, signal: AbortSignal): Later<Action<Move>[]>
}

export type GameOptions<Puzzle, Move> = GameProps &
  Launched &
  GameSettings &
  GameCallbacks<Puzzle, Move> & { puzzle?: unknown; opponent?: unknown; choices?: Choices }

/** The player's settings that every game has. */
export const SHARED_PREFERENCES = { hideClock: false, opponent: '' }

interface GameParts<S extends Setup<unknown>, State, Move, Preferences, Choice> {
  info: GameInfo
  definition: CardDefinition<S['puzzle'], State, Move>
  puzzles: PuzzleSource<S, Choice>
  /** The game's own settings for the player, with their defaults. */
  preferences?: Preferences
  /** For a game that needs more of its setup than the puzzle. It throws for a setup that is damaged. */
  start?(setup: S): State
  /** Text that only this puzzle has, however it came to the board. It is stored, so it must never change. */
  identify?(setup: S): string
  /** Practice is saved like any game, and is left out of the records. */
  isPractice?(setup: S): boolean
  /** Throws if an option is wrong. The game waits, unharmed, until it is put right. */
  validate?(): void
}

export type Game<S extends Setup<unknown>, State, Move, Preferences extends Settings = Settings> = ReturnType<
  typeof useGame<S, State, Move, Preferences>
>

/** A game as the card sees it. Written as methods, these accept those of any game. */
interface AnyMoves {
  definition: CardDefinition
  session: Readonly<Ref<Session<unknown, unknown> | undefined>>
  play(move: unknown): boolean
  restart(): void
  act(intent: Intent<unknown>): boolean
  newGame(choice?: GameSettings): Promise<void>
  annotate(changes: Pick<Setup<unknown>, 'opponent' | 'outrun'>): void
  summary(): CompleteEvent<unknown, unknown>
}

export type AnyGame = Omit<Game<Setup<unknown>, unknown, unknown>, keyof AnyMoves | 'load' | 'amend'> &
  AnyMoves

/** Any game without its interface. This part decides which puzzle comes next, and `useGameLife` plays it. */
export function useGame<
  S extends Setup<unknown>,
  State,
  Move,
  Preferences extends Settings,
  Choice = GameSettings,
>(
  parts: GameParts<S, State, Move, Preferences, Choice>,
  options: Readonly<Ref<GameOptions<S['puzzle'], Move>>>,
) {
  const { info, definition, puzzles } = parts
  const preferences = reactive({ ...SHARED_PREFERENCES, ...parts.preferences }) as typeof SHARED_PREFERENCES &
    Preferences
  /** The puzzle that was last handed in, kept so that the board can show why it is refused. */
  const offered = shallowRef<S['puzzle']>()
  const rules: Rules<S, State, Move> = {
    ...definition.rules,
    start: parts.start ?? (({ puzzle }) => definition.rules.start(puzzle)),
  }

  /** What is generated unless the player picks something else. */
  const usualSettings = () => firstSettings(definition, options.value, options.value.choices)

  function generate(choice: GameSettings, index: number, signal: AbortSignal, daily?: string): Later<S> {
    const settings = parseSettings(definition, { ...choice, size: numeric(choice.size) })
    const seed = daily ? dailySeed(daily) : seedAt(options.value.seed, index)
    const setup = puzzles.generate({ ...(choice as Choice), ...settings, seed, daily }, signal)
    return andThen(setup, (made) => ({ ...made, index, daily }))
  }

  function adopt(input: unknown, signal: AbortSignal): Later<S> {
    const { size, variant } = options.value
    const show = (puzzle: S['puzzle']) => signal.aborted || (offered.value = puzzle)
    return puzzles.adopt(input, { size: numeric(size) as GameSettings['size'], variant }, show, signal)
  }

  function prepareFirst(signal: AbortSignal): Later<S> {
    const { puzzle } = options.value
    offered.value = undefined
    if (puzzle === undefined) return generate(usualSettings(), 0, signal)
    return andThen(adopt(puzzle, signal), (setup) => ({ ...setup, given: true }))
  }

  const life = useGameLife<S, State, Move>({
    info,
    name: info.name,
    rules,
    preferences,
    options: () => options.value,
    identify: parts.identify ?? (({ puzzle }) => contentKey(puzzle)),
    isPractice: parts.isPractice,
    validate: parts.validate,
    categoryOf: ({ puzzle }) => definition.category(puzzle),
    countMoves: (session) => movesIn(definition, session),
    completion: (state, { puzzle }) => definition.completion(state, puzzle),
    prepareFirst,
    prepareDaily(date, signal) {
      if (hasOwnDaily(options.value))
        return andThen(prepareFirst(signal), (setup) => ({ ...setup, daily: date }))
      return generate({ ...usualSettings(), ...options.value.launch?.settingsOn?.(date) }, 0, signal, date)
    },
  })

  return {
    ...life,
    info,
    definition,
    preferences,
    offered: offered as Readonly<Ref<S['puzzle'] | undefined>>,

    /** Whatever the choice leaves out stays as it is in the present game. */
    newGame(choice: Partial<Choice> = {}): Promise<void> {
      const setup = life.setup.value
      const next = {
        ...usualSettings(),
        ...(setup && settingsAfter(definition, setup)),
        ...defined(choice),
      }
      return life.load((signal) => generate(next, (setup?.index ?? 0) + 1, signal))
    },
    playPuzzle: (input: unknown) => life.load((signal) => adopt(input, signal)),
  }
}
