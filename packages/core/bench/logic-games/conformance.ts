import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { presetsOf } from '../../src/game/settings.js'
import { LOGIC_GAMES } from '../../src/testing/logic-games.js'
import { readablePath } from '../command.js'

const GENERATED = 1000

type Subject = (typeof LOGIC_GAMES)[number]

/** Prints how many puzzles pass each check, and says whether all do. */
function report(title: string, results: Record<string, boolean>[]): boolean {
  const counts = Object.keys(results[0]).map(
    (check) => `${check} ${results.filter((one) => one[check]).length}`,
  )
  console.log(`${title}, ${results.length} puzzles: ${counts.join(', ')}`)
  return results.every((one) => Object.values(one).every(Boolean))
}

function checkShared({ name, game, oracle }: Subject, dir: string): boolean {
  const lines = readFileSync(readablePath(join(dir, 'games', `${name}.jsonl`)), 'utf8')
    .trim()
    .split('\n')
  const results = lines.map((line) => {
    const { solution, needs, ...puzzle } = JSON.parse(line)
    const { steps, solved } = game.explain(puzzle)
    const { rules } = game
    const hinted = game.playBot(game.parsePuzzle(puzzle), 'hard').map(({ move }) => move)
    return {
      'right and unique': isDeepStrictEqual(game.solve(puzzle), { status: 'unique', solution }),
      'no wrong step': steps.every((step) => oracle.isSound(step, solution)),
      'explained unless beyond': solved || needs === 'beyond',
      'level as its needs':
        needs === 'beyond' || oracle.levels[needs].includes(game.grade(puzzle).difficulty),
      'won by hints': rules.isSolved(hinted.reduce(rules.apply, rules.start(game.parsePuzzle(puzzle)))),
    }
  })
  return report(`${name}, shared`, results)
}

/** They are spread evenly over every size and level. */
function checkGenerated({ name, game, oracle }: Subject): boolean {
  const presets = presetsOf(game)
  const seen = new Set<string>()
  const results = Array.from({ length: GENERATED }, (_, seed) => {
    const preset = presets[seed % presets.length]
    const puzzle = game.generate({ ...preset, seed })
    return {
      'unique by a plain solver': isDeepStrictEqual(oracle.solutions(puzzle), [game.solve(puzzle).solution]),
      'at their level': isDeepStrictEqual(game.grade(puzzle), {
        difficulty: preset.difficulty,
        solved: true,
      }),
      different: seen.size < seen.add(game.format(puzzle)).size,
    }
  })
  return report(`${name}, generated`, results)
}

export function checkLogicGames(dir: string): boolean {
  console.log('\nLogic games')
  return LOGIC_GAMES.flatMap((subject) => [checkShared(subject, dir), checkGenerated(subject)]).every(Boolean)
}
