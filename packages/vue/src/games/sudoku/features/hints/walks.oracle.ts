// What each sentence of a walk claims.

import { numbersIn, same } from './reading.oracle.js'

function chainForms({ options, sets, places, holders, digitsOf, seesAll }) {
  return [
    [
      /^If (\d) is in #([\d/]+), it is not in #([\d/]+)\.$/,
      (digit, cells, others) =>
        numbersIn(cells).every((cell) => options[cell].includes(digit) && seesAll(cell, numbersIn(others))),
    ],
    [
      /^If #(\d+) is (\d), it is not (\d)\.$/,
      (cell, ...digits) => digits[0] !== digits[1] && digits.every((digit) => options[cell].includes(digit)),
    ],
    [/^If #(\d+) is not (\d), it can only be (\d)\.$/, (cell, ...digits) => same(options[cell], digits)],
    [
      /^If (\d) is not in #([\d/]+), then <(\d+)> needs it in #([\d/]+)\.$/,
      (digit, cells, unit, others) => same(places(unit, digit), numbersIn([cells, others])),
    ],
    [
      /^If (\d) is not in #([\d/]+), then set (\w) needs (\d) in #([\d/]+)\.$/,
      (digit, cells, name, second, others) =>
        digitsOf(sets[name]).length === sets[name].length + 1 &&
        same(holders(sets[name], digit), numbersIn(cells)) &&
        same(holders(sets[name], second), numbersIn(others)),
    ],
  ]
}

/** Plays a walk through on pencil marks of its own, as a reader would. */
function suppositionForms(lesson, shown) {
  const open = []
  const now = () => open.at(-1) ?? { options: lesson.options, placed: [] }
  const places = (unit, digit) => lesson.places(unit, digit, now().options)
  const strike = (cell, digit) =>
    !!(now().options[cell] = now().options[cell].filter((each) => each !== digit))
  const place = (cell, digit) => now().placed.push(`${cell}=${digit}`) > 0
  const refute = (cell, digit) =>
    open.pop()?.supposed === `${cell}=${digit}` && (!open.length || strike(cell, digit))
  const rulesOut = (cell, digit, other, second) =>
    now().placed.includes(`${cell}=${digit}`) &&
    lesson.clashes(cell, digit, other, second) &&
    strike(other, second)

  function suppose(cell, digit) {
    const { options, placed } = now()
    open.push({ options: [...options], placed: [...placed], supposed: `${cell}=${digit}` })
    return options[cell].includes(digit) && place(cell, digit)
  }

  /** Whether the shaded cells, less the dashed ones, can come to the total if one of them takes the digit. */
  function canReach(digit, cell, total) {
    const { roles } = shown()
    const cells = [...roles.keys()].filter((each) => roles.get(each) !== 'key')
    const optionsAt = (each) =>
      each === cell
        ? [digit]
        : lesson.position.values[each]
          ? [lesson.position.values[each]]
          : now().options[each]
    const reaches = (chosen, rest) => {
      const next = cells[chosen.length]
      if (next === undefined) return rest === 0
      return optionsAt(next).some(
        (each) =>
          !chosen.some((other, at) => lesson.clashes(next, each, cells[at], other)) &&
          reaches([...chosen, each], roles.get(next) === 'area' ? rest - each : rest + each),
      )
    }
    return !cells.includes(cell) || reaches([], total)
  }

  return [
    [/uppose that #(\d+) is (\d)\.$/, suppose],
    [
      /^With (\d) in #(\d+), it cannot be in #(\d+)\.$/,
      (digit, cell, other) => rulesOut(cell, digit, other, digit),
    ],
    [
      /^With (\d) in #(\d+), that cell cannot be (\d)\.$/,
      (digit, cell, second) => rulesOut(cell, digit, cell, second),
    ],
    [
      /^With (\d) in #(\d+), the shaded cells .*could not .* to (-?\d+)\.$/,
      (digit, cell, total) => !canReach(digit, cell, Number(total)) && strike(cell, digit),
    ],
    [
      /^That leaves only (\d) for #(\d+)\.$/,
      (digit, cell) => same(now().options[cell], [digit]) && place(cell, digit),
    ],
    [
      /^That leaves <(\d+)> one place for (\d): #(\d+)\.$/,
      (unit, digit, cell) => same(places(unit, digit), [cell]) && place(cell, digit),
    ],
    [
      /^Now #(\d+) can only be (.*)\. Try each\.$/,
      (cell, digits) => same(now().options[cell], numbersIn(digits)),
    ],
    [/^Now <(\d+)> has (\d) places for (\d)\./, (unit, count, digit) => places(unit, digit).length === count],
    [
      /#(\d+) has no digit left, so #(\d+) is not (\d)\.$/,
      (cell, ...supposed) => !now().options[cell].length && refute(...supposed),
    ],
    [
      /<(\d+)> has no place for (\d), so #(\d+) is not (\d)\.$/,
      (unit, digit, ...supposed) => !places(unit, digit).length && refute(...supposed),
    ],
  ]
}

/** For one walk, in its order. `shown` gives the drawing of the sentence that is being read. */
export const walkForms = (lesson, shown) =>
  lesson.step.pattern.supposition ? suppositionForms(lesson, shown) : chainForms(lesson)
