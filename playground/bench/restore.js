import { expectSudokuWins, pastResults } from './past-results.js'

const COUNT = 10_000
const ROUNDS = 3

/** Runs in the page. `window.restored` gives the time from the choice of a file until the report shows. */
function watchRestore() {
  window.restored = new Promise((resolve, reject) => {
    let start
    document.addEventListener('change', () => (start = performance.now()), { capture: true })
    const card = document.querySelector('[data-puzzle=records]')
    new MutationObserver(() => {
      const failure = card.querySelector('[role=alert]')?.textContent
      if (/Restored [\d,]+ entries\./.test(card.textContent)) resolve(performance.now() - start)
      else if (failure) reject(new Error(failure))
    }).observe(card, { subtree: true, childList: true, characterData: true })
  })
}

async function timeRestore(page, entries) {
  const backup = {
    format: 'puzzle-widgets-backup',
    version: 1,
    entries: Object.fromEntries(entries.map(({ key, value }) => [key, value])),
  }
  await page.evaluate(() => void window.host.widgets.splice(0, 1, { is: 'PuzzleRecords', game: 'sudoku' }))
  await page.getByText('No games yet').waitFor()
  await page.evaluate(watchRestore)
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('[data-action=restore]')])
  const buffer = Buffer.from(JSON.stringify(backup))
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer })
  const time = await page.evaluate(() => window.restored)
  await expectSudokuWins(page, COUNT / 2)
  return time
}

/** Runs in the page. */
async function putAll(json) {
  const entries = JSON.parse(json)
  const opening = indexedDB.open('peer')
  opening.onupgradeneeded = () => opening.result.createObjectStore('entries', { keyPath: 'key' })
  await new Promise((resolve) => (opening.onsuccess = resolve))
  const start = performance.now()
  const transaction = opening.result.transaction('entries', 'readwrite')
  const table = transaction.objectStore('entries')
  for (const { key, value } of entries) table.put({ key: `user:/${key}`, value })
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve
    transaction.onabort = () => reject(transaction.error)
  })
  return performance.now() - start
}

const timePeer = (page, entries) => page.evaluate(putAll, JSON.stringify(entries))

export async function benchRestore(open) {
  const entries = pastResults(COUNT)
  const sides = [
    { name: 'Restore, until its report', time: timeRestore, samples: [] },
    { name: 'one raw transaction', time: timePeer, samples: [] },
  ]
  // Taking turns puts both under the same load.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { time, samples } of sides) {
      const page = await open({ is: 'SlidingPuzzleWidget', store: false }, { onDisk: true })
      samples.push(Math.round(await time(page, entries)))
      await page.context().close()
    }
  }
  console.log(
    `\nPutting ${COUNT} results into an empty IndexedDB on disk: medians of ${ROUNDS} rounds, in ms.`,
  )
  const [ours, peer] = sides.map(({ name, samples }) => {
    const median = samples.sort((a, b) => a - b)[ROUNDS >> 1]
    console.log(`  ${name}: ${median}, from ${samples[0]} to ${samples.at(-1)}`)
    return median
  })
  console.log(`  ratio: ${(ours / peer).toFixed(1)}. Target: 3000 for Restore.`)
}
