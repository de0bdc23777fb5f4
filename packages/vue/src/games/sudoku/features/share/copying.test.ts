import { formatSudoku, generateSudoku, parseSudokus } from '@puzzle-widgets/core'
import { expect, test } from '../../../../testing/test.js'

test('every copied format reads back with its rules', async ({ host }) => {
  const puzzle = generateSudoku({ size: 6, variant: 'diagonal', seed: 'copied' })
  const card = await host.sudoku({ puzzle })
  for (const format of ['Line', 'Grid', 'CSV', 'JSON']) {
    await card.click('menu', 'more', 'share')
    await card.choose(format, 'Copy')
    await expect(card.status).toHaveText('Copied.')
    expect(parseSudokus(await navigator.clipboard.readText())).toEqual([puzzle])
  }
})

test.for([4, 6, 9, 12, 16])(
  'a link to a puzzle of size %i has nothing that a chat would cut',
  async (size, { host }) => {
    const shareUrl = (shared) => `https://example.com/play?${new URLSearchParams(shared)}`
    for (const variant of ['classic', 'diagonal']) {
      const { cells } = generateSudoku({ size, variant, difficulty: 'beginner', seed: 'linked' })
      const puzzle = { size, variant, cells: [...cells.slice(0, -3), 0, 0, 0] }
      const card = await host.sudoku({ puzzle, shareUrl })
      await card.click('menu', 'more', 'share', 'copy')
      const link = await navigator.clipboard.readText()
      expect(link).toMatch(/puzzle=(diagonal%3A)?[\dA-G]+$/)
      // The first release wrote blanks as full stops.
      for (const sent of [link, shareUrl({ game: 'sudoku', puzzle: formatSudoku(puzzle) })]) {
        expect(parseSudokus(sent)).toEqual([puzzle])
        expect(formatSudoku(new URL(sent).searchParams.get('puzzle'))).toBe(formatSudoku(puzzle))
      }
    }
  },
)
