// How times become points and ranks. docs/contest.md explains it to players.

export interface Score {
  id: string
  score: number
  /** Of those who share a rank, whoever got there first is listed first. */
  reachedAt: number
}

/** A person's score, with the team that they were in at the latest finish in it. */
interface PersonScore extends Score {
  team: string
}

/** One person's solve of one puzzle. Its score is points, once `awardPoints` has seen the puzzle's other solves. */
export interface Finish extends PersonScore {
  elapsed: number
}

interface TeamScore extends Score {
  players: number
}

/** How a league did on one day. */
export interface DayTables {
  games: Map<string, Finish[]>
  /** Each person's points in all games. */
  totals: PersonScore[]
}

export type Ranked<Row> = Row & { rank: number }

const POINTS = { forSolving: 50, forSpeed: 50 }

export function rank<Row extends Score>(rows: readonly Row[], best: 'lowest' | 'highest'): Ranked<Row>[] {
  const sign = best === 'lowest' ? 1 : -1
  let place = 0
  return rows
    .toSorted((a, b) => sign * (a.score - b.score) || a.reachedAt - b.reachedAt || (a.id < b.id ? -1 : 1))
    .map((row, index, sorted) => {
      if (row.score !== sorted[index - 1]?.score) place = index + 1
      return { ...row, rank: place }
    })
}

/** How many of the sorted times are below this one. */
function countBelow(sorted: Int32Array, time: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (sorted[middle] < time) low = middle + 1
    else high = middle
  }
  return low
}

/** Scores all finishes of one puzzle, in place. Speed counts by the share of solvers who were not faster. */
export function awardPoints(finishes: Finish[]): Finish[] {
  const times = new Int32Array(finishes.map(({ elapsed }) => elapsed)).sort()
  for (const finish of finishes) {
    const share = (times.length - countBelow(times, finish.elapsed)) / times.length
    finish.score = POINTS.forSolving + Math.round(POINTS.forSpeed * share)
  }
  return finishes
}

export const rankByTime = (finishes: readonly Finish[]): Ranked<PersonScore>[] =>
  rank(
    finishes.map(({ id, team, reachedAt, elapsed }) => ({ id, team, reachedAt, score: elapsed })),
    'lowest',
  )

export function sumByPerson(tables: readonly (readonly PersonScore[])[]): PersonScore[] {
  const people = new Map<string, PersonScore>()
  for (const table of tables) {
    for (const { id, team, reachedAt, score } of table) {
      const total = people.get(id)
      if (!total) people.set(id, { id, team, reachedAt, score })
      else {
        total.score += score
        if (reachedAt > total.reachedAt) [total.team, total.reachedAt] = [team, reachedAt]
      }
    }
  }
  return [...people.values()]
}

/**
 * A team's points are divided among its regulars, whether they played this time or not. So its size gains it nothing,
 * and every regular's solve helps it. The score has one decimal.
 */
export function averageByTeam(
  people: readonly PersonScore[],
  regulars: ReadonlyMap<string, number>,
): TeamScore[] {
  const teams = new Map<string, TeamScore>()
  for (const { team: id, score, reachedAt } of people) {
    const team = teams.get(id) ?? { id, score: 0, players: 0, reachedAt }
    team.score += score
    team.players++
    team.reachedAt = Math.max(team.reachedAt, reachedAt)
    teams.set(id, team)
  }
  return [...teams.values()].map((team) => {
    // Somebody may have scored for a team, and moved to another since.
    const players = Math.max(team.players, regulars.get(team.id) ?? 0)
    return { ...team, players, score: Math.round((10 * team.score) / players) / 10 }
  })
}
