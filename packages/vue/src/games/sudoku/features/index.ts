import { FolderOpen, GraduationCap, Printer } from 'lucide'
import { watch } from 'vue'
import { animate } from '../../../browser/motion.js'
import { lazy, type Feature } from '../../../card/features.js'
import { hintsFrom } from '../../../features/hints/index.js'
import { revealItem } from '../../../features/reveal/index.js'
import { sharingBy } from '../../../features/share/index.js'
import { estimateText } from '../board/wording.js'
import type { SudokuCard } from '../card/useSudokuCard.js'
import { useExchangeMenuText, useSudokuText } from '../messages/board.js'
import { useIncoming } from './import/useIncoming.js'
import MistakeCounter from './mistakes/MistakeCounter.vue'

export const loadParts = () => import('./parts.js')
const loadHints = () => import('./hints/hint-parts.js')
const loadPractice = () => import('./practice/practice-parts.js')

const isPlayable = ({ game }: SudokuCard) => game.playable.value
const hasDrawing = ({ drawing }: SudokuCard) => drawing.value
const isPractice = ({ game }: SudokuCard) => game.setup.value?.technique

/** The rules and the symmetry of the next puzzle, and what is known of the one on the board. */
const levels: Feature<SudokuCard> = {
  places: { levelNote: lazy(loadParts, 'RulesNote'), levelPanel: lazy(loadParts, 'SymmetrySwitch') },
  restingMessage({ game, language }) {
    const t = useSudokuText(language)
    const { unique = true, estimate } = game.setup.value ?? {}
    if (game.status.value === 'revealed') return { text: () => t('revealed') }
    if (!unique) return { text: () => t('notUnique') }
    return estimate && game.status.value === 'ready' ? { text: () => estimateText(t, estimate) } : undefined
  },
}

/** Shows where to look, then draws and explains the next step, then makes it. */
const hints: Feature<SudokuCard> = hintsFrom(loadHints, {
  messageLine: lazy(loadHints, 'HintLinks', hasDrawing),
  overBoard: lazy(loadHints, 'ChainLinks', hasDrawing),
})

/** The input has the notes themselves. This fills them all in. */
const notes: Feature<SudokuCard> = { name: 'notes', places: { aidsMenu: lazy(loadParts, 'FillNotesItem') } }

const check: Feature<SudokuCard> = { name: 'check', places: { gameMenu: lazy(loadParts, 'CheckItem') } }

/** The board shows the whole solution at once, and plays nothing back. */
const reveal: Feature<SudokuCard> = {
  name: 'reveal',
  menuItem: { ...revealItem, isShown: isPlayable },
  activate: ({ game, discardFor }) => discardFor(() => game.act({ type: 'reveal' }), 'reveal'),
}

/** Counts mistakes, and says when they have ended the game. */
const mistakes: Feature<SudokuCard> = {
  setup({ game, language, verdict }) {
    const lost = {
      text: () => useSudokuText(language)('lost', { count: game.mistakes.value }),
      tone: 'error',
    } as const
    watch(game.status, (status) => (verdict.value = status === 'lost' ? lost : undefined))
  },
  places: { counter: MistakeCounter, settings: lazy(loadParts, 'MistakeSwitches') },
}

const FLASH = [{ backgroundColor: 'var(--_accent-strong)' }, {}]

/** In a replay, one new digit is hard to spot among so many. */
const replayFlash: Feature<SudokuCard> = {
  setup: ({ standIn, focus }) =>
    watch(standIn, (now, before) => {
      if (!now || !before) return
      now.state.values.forEach((digit, cell) => {
        if (digit !== before.state.values[cell]) animate(focus.cellAt(cell), FLASH, 0, 200)
      })
    }),
}

/** Positions that need a chosen technique. A host can start one through `newGame` too. */
const practice: Feature<SudokuCard> = {
  name: 'practice',
  startsGames: true,
  places: {
    header: lazy(loadPractice, 'PracticeTitle', isPractice),
    messageLine: lazy(loadPractice, 'PracticeLink', isPractice),
  },
  menuItem: {
    place: 'playMenu',
    icon: GraduationCap,
    label: (language) => useSudokuText(language)('practise'),
  },
  activate: ({ panels }) => panels.openFeature(() => import('./practice/PracticePanel.vue')),
}

/** Opens puzzles from text and files, also when they are pasted into the card or dropped on it. */
const importing: Feature<SudokuCard> = {
  name: 'import',
  startsGames: true,
  setup: ({ focus, activate, features }) =>
    useIncoming(
      () => (features.isOn('import') ? focus.root.value : undefined),
      (source) => activate('import', source),
    ),
  menuItem: {
    place: 'puzzleMenu',
    icon: FolderOpen,
    label: (language) => useExchangeMenuText(language)('open'),
  },
  activate: ({ panels }, source?: string | Blob) =>
    panels.openFeature(() => import('./import/ImportPanel.vue'), { source }),
}

/** Prints the puzzle on the board, or a booklet of new ones. */
const print: Feature<SudokuCard> = {
  name: 'print',
  menuItem: {
    place: 'puzzleMenu',
    icon: Printer,
    label: (language) => useExchangeMenuText(language)('print'),
    isOff: ({ game }) => !game.setup.value,
  },
  activate: ({ panels }) => panels.openFeature(() => import('./print/PrintPanel.vue')),
}

export const features: Feature<SudokuCard>[] = [
  levels,
  hints,
  notes,
  check,
  reveal,
  mistakes,
  replayFlash,
  practice,
  importing,
  sharingBy(() => import('./share/SharePanel.vue')),
  print,
]
