// A chain or a case split, a link or a case at a time.

import type { Candidate, ChainLink, Step, Sudoku } from '@puzzle-widgets/core'
import { digitSymbol, type Supposition } from '@puzzle-widgets/core/internal/sudoku'
import type { Language } from '../../../../i18n/language.js'
import { useHintsText } from '../../messages/features.js'
import { isArgued, type Argument } from './draw.js'
import { namesIn } from './names.js'
import { endingText } from './wording.js'

interface Stop {
  text(): string
  /** Asked for one stop at a time, as a case split may have thousands. */
  argument(): Argument
}

interface LinkStop extends Stop {
  /** What to show here when going case by case: the whole of the case that starts here, or the conclusion. */
  byCase?: Stop
}

const same = (first: Candidate, second: Candidate) =>
  first.cell === second.cell && first.digit === second.digit

const isInOneCell = ({ from, to }: ChainLink) => from.cell === to.cell

/** Nothing for a step that has no argument to follow. */
export function walkOf(step: Step, puzzle: Sudoku, language: Language): LinkStop[] {
  const t = useHintsText(language)
  const names = namesIn(puzzle, language)
  const placing = ({ cell, digit }: Candidate) => ({ cell: names.cell(cell), digit: digitSymbol(digit) })

  function chainText(link: ChainLink): string {
    const { from, to, strong, unit, set } = link
    const ends = names.ends(link, link)
    if (!strong) return t(from.digit === to.digit ? 'weakLink' : 'weakInCell', ends)
    if (set) return t('linkInSet', { ...ends, set })
    return unit ? t('linkInUnit', { ...ends, unit: names.unit(unit) }) : t('linkInCell', ends)
  }

  function consequenceText(link: ChainLink): string {
    const { from, to, strong, unit, sum } = link
    if (sum)
      return t(sum.subtracted.length > 0 ? 'breaksDifference' : 'breaksSum', {
        ...placing(to),
        total: sum.total,
      })
    if (!strong) return t(from.digit === to.digit ? 'rulesOut' : 'fillsCell', names.ends(link, link))
    return unit ? t('lastPlace', { ...placing(to), unit: names.unit(unit) }) : t('lastDigit', placing(to))
  }

  function endText({ contradiction: end, candidate, cases }: Supposition): string {
    const supposed = { other: names.cell(candidate.cell), second: digitSymbol(candidate.digit) }
    const isSplit = cases.length > 0
    if (end.kind === 'cell')
      return t(isSplit ? 'cellCasesFail' : 'cellRunsOut', { cell: names.cell(end.cell), ...supposed })
    const placeholders = { unit: names.unit(end.unit), digit: digitSymbol(end.digit), ...supposed }
    return t(isSplit ? 'unitCasesFail' : 'unitRunsOut', placeholders)
  }

  function splitText({ contradiction: end, cases }: Supposition): string {
    if (end.kind === 'unit')
      return t('splitUnit', {
        unit: names.unit(end.unit),
        digit: digitSymbol(end.digit),
        count: cases.length,
      })
    const digits = cases.map(({ candidate }) => candidate.digit).sort((a, b) => a - b)
    return t('splitCell', { cell: names.cell(end.cell), digits: names.digits(digits, 'disjunction') })
  }

  /** `path` numbers the case, and `around` holds the suppositions that it lies within. */
  function suppositionStops(supposition: Supposition, path: number[], around: Supposition[]): LinkStop[] {
    const { candidate, links, cases, contradiction } = supposition
    const open = [...around, supposition]
    const assumptions = open.map((each) => each.candidate)
    const outerLinks = around.flatMap((each) => each.links)
    const upTo = (count: number, current = 0): Argument => ({
      assumptions,
      // The arrows of the cases around this one would bury its own.
      withoutArrows: outerLinks,
      links: links.slice(0, count),
      current,
    })
    const opening = () =>
      t(path.length > 0 ? 'supposeCase' : 'suppose', { ...placing(candidate), number: path.join('.') })
    const isSplit = cases.length > 0
    const wholeCase: Stop = {
      text: () =>
        t('wholeCase', {
          supposition: opening(),
          outcome: isSplit ? splitText(supposition) : endingText(supposition, puzzle, language),
        }),
      argument: () => ({
        assumptions,
        // Several arrows within one cell would hide its candidates.
        withoutArrows: [...outerLinks, ...links.filter(isInOneCell)],
        links: links.filter((link) => !isInOneCell(link)),
        contradiction,
      }),
    }
    const hasCases = isSplit || around.length > 0
    const stops: LinkStop[] = [
      { text: opening, argument: () => upTo(0), byCase: hasCases ? wholeCase : undefined },
    ]
    // The strong links that leave one option are one thought.
    const isSameThought = (link: ChainLink, next?: ChainLink) =>
      link.strong && !!next?.strong && same(link.to, next.to)
    let told = 0
    links.forEach((link, at) => {
      if (isSameThought(link, links[at + 1])) return
      const current = at + 1 - told
      told = at + 1
      stops.push({ text: () => consequenceText(link), argument: () => upTo(at + 1, current) })
    })
    const atEnd = () => ({ ...upTo(links.length), contradiction })
    if (isSplit) stops.push({ text: () => splitText(supposition), argument: atEnd })
    const refuted = cases.map((each) => each.candidate)
    const end: Stop = { text: () => endText(supposition), argument: () => ({ ...atEnd(), refuted }) }
    return [
      ...stops,
      ...cases.flatMap((each, at) => suppositionStops(each, [...path, at + 1], open)),
      { ...end, byCase: isSplit && around.length === 0 ? end : undefined },
    ]
  }

  const { supposition, links } = step.pattern
  if (supposition) return suppositionStops(supposition, [], [])
  if (!isArgued(step)) return []
  return links.map((link, at) => ({
    text: () => chainText(link),
    argument: () => ({ assumptions: [], links: links.slice(0, at + 1), current: 1 }),
  }))
}
