// What each reason claims about the board.

import { fillings, numbersIn, same, sumOf } from './reading.oracle.js'

function unitForms({ step, options, units, places, outlined, dashed, digitsOf }) {
  const isIn = (list, cell) => numbersIn(list).some((unit) => units[unit].cells.includes(cell))
  const isConfined = (bases, covers, digit, fins = []) =>
    numbersIn(bases).every((base) =>
      places(base, digit).every((cell) => isIn(covers, cell) || fins.includes(cell)),
    )
  const isUsedUp = (covers) => step.eliminations.every(({ cell }) => isIn(covers, cell))
  const isLastPlace = (unit, digit, isLost) =>
    same(
      places(unit, digit).filter((cell) => !isLost(cell)),
      [step.placements[0].cell],
    )
  return [
    [
      /only one cell is left in <(\d+)>/,
      (unit) => units[unit].cells.filter((cell) => options[cell].length).length === 1,
    ],
    [/(\d) fits in only one cell of <(\d+)>/, (digit, unit) => isLastPlace(unit, digit, () => false)],
    [
      /every other digit is ruled out .* So (\d) goes in #(\d+)/,
      (digit, cell) => same(options[cell], [digit]),
    ],
    [
      /the (\d) of <(\d+)> (?:has to be|lies) in (.*?)(?:, so|\. )/,
      (digit, unit, covers) => isConfined(unit, covers, digit),
    ],
    [
      /the (\d) of <\d+> has to be in <(\d+)>\. That leaves one place for it in <(\d+)>/,
      (digit, cover, unit) => isLastPlace(unit, digit, (cell) => isIn(cover, cell)),
    ],
    [
      /every (\d) of (.*) has to be in (.*), which/,
      (digit, bases, covers) => isConfined(bases, covers, digit) && isUsedUp(covers),
    ],
    [
      /a dashed cell is (\d), or (.*) use it up for (.*?)\./,
      (digit, bases, covers) => isConfined(bases, covers, digit, dashed) && isUsedUp(covers),
    ],
    [
      /these (\d) cells can only hold (.*), which .* <(\d+)>/,
      (count, digits, unit) =>
        outlined.length === count && same(digitsOf(outlined), numbersIn(digits)) && isUsedUp(unit),
    ],
    [
      /: (.*) fit only in these (\d) cells of <(\d+)>/,
      (digits, count, unit) =>
        outlined.length === count &&
        numbersIn(digits).every((digit) => places(unit, digit).length > 0) &&
        same(new Set(numbersIn(digits).flatMap((digit) => places(unit, digit))), outlined),
    ],
    [
      /<(\d+)>, which leaves just one place there for (\d)/,
      (unit, digit) => isLastPlace(unit, digit, (cell) => outlined.includes(cell)),
    ],
    [
      /(\d) (?:has two places each|fits only in the corners) in (.*?)\./,
      (digit, list) =>
        numbersIn(list).every(
          (unit) =>
            places(unit, digit).filter((cell) => ![...outlined, ...dashed].includes(cell)).length === 0,
        ),
    ],
    [
      /: (.*) and ((?:<\d+>.*)) cover the same cells, but for/,
      (...lists) => {
        const named = numbersIn(lists).map((unit) => units[unit].cells)
        const [lines, regions] = [
          named.slice(0, named.length / 2).flat(),
          named.slice(named.length / 2).flat(),
        ]
        const without = (cells, others) => cells.filter((cell) => !others.includes(cell))
        return same(without(lines, outlined), without(regions, dashed))
      },
    ],
  ]
}

function wingForms(lesson) {
  const { step, options, solution, places, outlined, dashed, seesAll } = lesson
  const strikesWhatSees = (cells, digit) =>
    step.eliminations.every((one) => one.digit === digit && seesAll(one.cell, cells))
  const oneMustHold = (cells, digit, among = cells) =>
    [...fillings(lesson, among)].every((digits) =>
      cells.some((cell) => digits[among.indexOf(cell)] === digit),
    )
  const all = [...outlined, ...dashed]
  return [
    [
      /the outlined cell is (\d or \d)\. Either way one dashed cell becomes (\d)/,
      (digits, digit) =>
        same(options[outlined[0]], numbersIn(digits)) &&
        oneMustHold(dashed, digit, all) &&
        strikesWhatSees(dashed, digit),
    ],
    [
      /either the outlined cell is (\d), or it makes/,
      (digit) => oneMustHold(all, digit) && strikesWhatSees(all, digit),
    ],
    [
      /both outlined cells were (\d), <(\d+)> would have no place for \1\. So one is (\d)/,
      (link, unit, digit) =>
        outlined.every((cell) => same(options[cell], [link, digit])) &&
        places(unit, link).every((cell) => outlined.some((end) => seesAll(cell, [end]))) &&
        strikesWhatSees(outlined, digit),
    ],
    [
      /the linked cells take (\d and \d) in turn/,
      (digits) =>
        all.every((cell) => same(options[cell], numbersIn(digits))) &&
        [outlined, dashed].every(
          (side) =>
            side.every((cell) => solution[cell] === solution[side[0]]) &&
            step.eliminations.every(({ cell }) => side.some((other) => seesAll(cell, [other]))),
        ),
    ],
    [
      /(\d) has two places each .* The dashed cells cannot both/,
      (digit) => seesAll(dashed[0], dashed.slice(1)) && strikesWhatSees(outlined, digit),
    ],
    [
      /If the crossed cell were (\d), that and the \1 of <(\d+)> would block both/,
      (digit, line) =>
        step.eliminations.every(({ cell: crossed }) =>
          places(line, digit).every(
            (cell) =>
              seesAll(cell, [crossed]) ||
              outlined.every((own) => seesAll(own, [cell]) || seesAll(own, [crossed])),
          ),
        ),
    ],
  ]
}

function uniquenessForms({ step, options, places, outlined, dashed, digitsOf }) {
  const [{ digit: struck }] = [...step.eliminations, ...step.placements]
  const isBare = (cell) => options[cell].every((digit) => step.pattern.digits.includes(digit))
  const roofs = outlined.filter((cell) => !isBare(cell))
  const extras = digitsOf(roofs).filter((digit) => !step.pattern.digits.includes(digit))
  return [
    [
      /(?:four cells held|four corners would hold) only (\d and \d)/,
      (digits) => outlined.length === 4 && same(digitsOf(outlined.filter(isBare)), numbersIn(digits)),
    ],
    [/Only one corner can prevent that/, () => roofs.length === 1],
    [/So one of them must be (\d)/, (digit) => same(extras, [digit])],
    [
      /with the dashed cells uses up/,
      () => new Set([...extras, ...digitsOf(dashed)]).size === dashed.length + 1,
    ],
    [
      /two corners in <(\d+)> must be (\d), so neither can be (\d)/,
      (unit, kept, lost) => same(places(unit, kept), roofs) && lost === struck,
    ],
    [
      /If #(\d+) were (\d), the four corners/,
      (cell, digit) => cell === step.eliminations[0].cell && digit === struck,
    ],
    [
      /all other empty cells have two options\. Without (\d) here/,
      (digit) =>
        options[outlined[0]].includes(digit) &&
        options.every(({ length }, cell) => cell === outlined[0] || length === 0 || length === 2),
    ],
  ]
}

function setForms({ step, solution, units, sets, holders, digitsOf, seesAll }) {
  const { A, B, C } = sets
  const cannotShare = (first, second, digit) =>
    holders(first, digit).length > 0 &&
    holders(first, digit).every((cell) => seesAll(cell, holders(second, digit)))
  const areAll = (cells, digit) => cells.every((cell) => solution[cell] === digit)
  return [
    [
      /one more digit than cells/,
      () => Object.values(sets).every((cells) => digitsOf(cells).length === cells.length + 1),
    ],
    [/They cannot both use (\d)/, (digit) => cannotShare(A, B, digit)],
    [/cannot share (\d) or (\d)/, (...digits) => digits.every((digit) => cannotShare(A, B, digit))],
    [
      /C must hold (\d) or (\d), so A loses (\d) or B loses (\d)/,
      (first, second, ...lost) =>
        String(lost) === String([first, second]) && cannotShare(A, C, first) && cannotShare(B, C, second),
    ],
    [
      /need every one of (.*) to fill .* used up for <(\d+)>, C’s for <(\d+)>/,
      (digits, line, box) =>
        same(new Set([...A, ...B, ...C].map((cell) => solution[cell])), numbersIn(digits)) &&
        [...A, ...B].every((cell) => units[line].cells.includes(cell)) &&
        [...A, ...C].every((cell) => units[box].cells.includes(cell)),
    ],
    [/either all A cells are (\d), or all B/, (digit) => areAll(A, digit) || areAll(B, digit)],
    [
      /only two places for (\d) in a unit.* clashes with an A and a B/,
      (digit) =>
        holders([...A, ...B], digit).length === A.length + B.length &&
        step.eliminations.every(({ cell }) =>
          [A, B].every((side) => side.some((other) => seesAll(cell, [other]))),
        ),
    ],
    [
      /the A cells at #(\d+) and #(\d+) clash/,
      (near, far) => A.includes(near) && A.includes(far) && seesAll(near, [far]),
    ],
  ]
}

/** The links themselves are checked as they are walked. */
function argumentForms({ step, solution, clashes }) {
  const holds = (cells, digit) => numbersIn(cells).some((cell) => solution[cell] === digit)
  const strikesWhatClashes = (cells, digit) =>
    step.eliminations.every((one) =>
      numbersIn(cells).every((cell) => clashes(one.cell, one.digit, cell, digit)),
    )
  const { links, supposition } = step.pattern
  const isClosed = () => String(Object.values(links[0].from)) === String(Object.values(links.at(-1).to))
  const end = supposition?.contradiction
  return [
    [
      /if (\d) is not in #([\d/]+), the arrows put (\d) in #([\d/]+)/,
      (x, a, y, b) => (holds(a, x) || holds(b, y)) && strikesWhatClashes(a, x) && strikesWhatClashes(b, y),
    ],
    [/if (\d) is in #([\d/]+), the arrows lead back/, (digit, cells) => isClosed() && !holds(cells, digit)],
    [
      /if (\d) is not in #([\d/]+), the arrows lead back/,
      (digit, cells) => isClosed() && holds(cells, digit),
    ],
    [
      /each dashed arrow has a true end/,
      () =>
        isClosed() &&
        links.every(
          ({ strong, from, to, fromCells = from.cell, toCells = to.cell }) =>
            strong || holds(fromCells, from.digit) || holds(toCells, to.digit),
        ),
    ],
    [
      /suppose that #(\d+) were (\d)/,
      (cell, digit) => !holds(cell, digit) && step.eliminations[0].cell === cell,
    ],
    [/Then (?:every digit left for )?#(\d+) (?:has no digit left|fails)/, (cell) => end.cell === cell],
    [/place left for (\d)/, (digit) => end.digit === digit],
  ]
}

function cageForms(lesson) {
  const { step, puzzle, position, solution, units, outlined, holders, seesAll } = lesson
  const cage = puzzle.cages?.find(({ cells }) => cells.includes(outlined[0]))
  const restOf = ({ sum, cells }) => sum - sumOf(cells.map((cell) => position.values[cell]))
  const ways = () => [...fillings(lesson, outlined)].filter((digits) => sumOf(digits) === restOf(cage))
  const isWholeCage = () =>
    same(
      outlined,
      cage.cells.filter((cell) => !position.values[cell]),
    )
  return [
    [
      /last empty cell of a cage that adds up to (\d+)/,
      (sum) => isWholeCage() && outlined.length === 1 && cage.sum === sum,
    ],
    [
      /the (\d) empty cells of this cage must add up to (\d+), and only (.*) can do/,
      (count, total, digits) =>
        isWholeCage() &&
        outlined.length === count &&
        restOf(cage) === total &&
        ways().every((way) => same(way, numbersIn(digits))),
    ],
    [
      /this cage can only take (.*), and no way/,
      (list) =>
        isWholeCage() &&
        ways().every(
          (way) =>
            list.split(/,? or |, /).some((set) => same(way, numbersIn(set))) &&
            step.eliminations.every(({ cell, digit }) => way[outlined.indexOf(cell)] !== digit),
        ),
    ],
    [
      /every way to fill this cage uses (\d)/,
      (digit) =>
        ways().every((way) => way.includes(digit)) &&
        step.eliminations.every(({ cell }) => seesAll(cell, holders(outlined, digit))),
    ],
    [
      /there is (\d+) in (.*), and (\d+) in the shaded cage(s?)/,
      (total, list, caged, plural) => {
        const cages = step.pattern.sum.cages.map((index) => puzzle.cages[index])
        const housed = numbersIn(list).flatMap((unit) => units[unit].cells)
        const inCages = cages.flatMap(({ cells }) => cells)
        const difference = [...housed, ...inCages].filter(
          (cell) => housed.includes(cell) !== inCages.includes(cell) && !position.values[cell],
        )
        return (
          total === 5 * housed.length &&
          caged === sumOf(cages.map(({ sum }) => sum)) &&
          !!plural === (cages.length !== 1) &&
          same(difference, outlined)
        )
      },
    ],
    [
      /(\d+) − (\d+)(?: ([+−]) (\d+))? = (\d+)/,
      (from, less, sign, known, total) =>
        from - less + (sign === '−' ? -known : (known ?? 0)) === total &&
        total === sumOf(outlined.map((cell) => solution[cell])),
    ],
    [
      /there is \d+ in (.*), and \d+ in .* less those outside, make (-?\d+)/,
      (list, rest) => {
        const housed = numbersIn(list).flatMap((unit) => units[unit].cells)
        return +rest === sumOf(outlined.map((cell) => (housed.includes(cell) ? 1 : -1) * solution[cell]))
      },
    ],
  ]
}

export const reasonForms = (lesson) =>
  [unitForms, wingForms, uniquenessForms, setForms, argumentForms, cageForms].flatMap((forms) =>
    forms(lesson),
  )

export const outcomeForms = ({ step: { eliminations }, solution }) => [
  [/So (\d) goes in #(\d+)\.$/, (digit, cell) => solution[cell] === digit],
  [
    /That rules out ([\d, and]+) in #(\d+)\.$/,
    (digits, cell) =>
      !numbersIn(digits).includes(solution[cell]) && eliminations.every((one) => one.cell === cell),
  ],
  [
    /That rules out the crossed (.*) in (\d+) cells\.$/,
    (digits, count) =>
      same(new Set(eliminations.map(({ digit }) => digit)), numbersIn(digits)) &&
      new Set(eliminations.map(({ cell }) => cell)).size === count,
  ],
]
