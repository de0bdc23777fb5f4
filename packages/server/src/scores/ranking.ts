// How times become points and ranks. docs/contest.md explains it to players.

export interface Score {
  id: string
  score: number
  /** Of those who share a rank, whoever got there first is listed first. */
  reachedAt: number
}

/** A person's score, with the team that they were in at the latest finish in it. */
export interface PersonScore extends Score {
  team: string
}

export interface TeamScore extends Score {
  players: number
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

/** The points for one puzzle's times. Speed counts by the share of solvers who were not faster. */
export function pointsFor(times: readonly PersonScore[]): PersonScore[] {
  const sorted = Float64Array.from(times, ({ score }) => score).sort()
  const faster = new Map<number, number>()
  for (let index = sorted.length - 1; index >= 0; index--) faster.set(sorted[index], index)
  return times.map(({ id, team, reachedAt, score: time }) => {
    const share = (times.length - (faster.get(time) ?? 0)) / times.length
    return { id, team, reachedAt, score: POINTS.forSolving + Math.round(POINTS.forSpeed * share) }
  })
}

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

/** A team has the average of its people, to one decimal, so its size gains it nothing. */
export function averageByTeam(people: readonly PersonScore[]): TeamScore[] {
  const teams = new Map<string, TeamScore>()
  for (const { team: id, score, reachedAt } of people) {
    const team = teams.get(id) ?? { id, score: 0, players: 0, reachedAt }
    team.score += score
    team.players++
    team.reachedAt = Math.max(team.reachedAt, reachedAt)
    teams.set(id, team)
  }
  return [...teams.values()].map((team) => ({
    ...team,
    score: Math.round((10 * team.score) / team.players) / 10,
  }))
}
