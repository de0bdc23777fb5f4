import { chmodSync, chownSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { PATIENT, startSite, type Site } from '../testing/site.js'
import { createStorage, restore as fromFixture, type Storage } from '../testing/storage.js'
import { backUp, restore } from './sqlite-backup.js'
import { SQLITE_FILE } from './sqlite.js'

const PAGE_BYTES = 4096

const folderOf = (storage: Storage) => storage.options.data
const emptyFolder = async () => folderOf(await createStorage('SQLite'))
const oldDatabase = () => fromFixture('SQLite', 'version-1.sql')

async function backupOf(folder: string): Promise<string> {
  const file = join(await emptyFolder(), "Ann's 备份 100%?.sqlite")
  await backUp(folder, file, PATIENT)
  return file
}

async function win(site: Site, name: string): Promise<void> {
  const { race, players } = await site.race([name, 'Zed'])
  await players[0].solve(race)
}

async function winnersIn(storage: Storage): Promise<string[]> {
  const viewer = await (await startSite('SQLite', {}, storage)).user('Viewer')
  return (await viewer.ask('leaderboard', { game: 'sudoku' })).allTime.map(({ name }) => name).sort()
}

describe('a backup', () => {
  it('holds what a running server has committed, and is for its owner only', async () => {
    const site = await startSite('SQLite')
    await win(site, 'Ann')
    const file = await backupOf(folderOf(site.storage))
    await win(site, 'Bo')
    expect(statSync(file).mode & 0o777).toBe(0o600)

    const elsewhere = await createStorage('SQLite')
    expect(await restore(folderOf(elsewhere), file, PATIENT)).toBeUndefined()
    expect(await winnersIn(elsewhere)).toEqual(['Ann'])
  })

  it('does not wait for a writer, and does not migrate', async () => {
    const storage = await oldDatabase()
    await storage.execute('pragma journal_mode = wal')
    const unlock = await storage.lock()
    const file = await backupOf(folderOf(storage)).finally(unlock)
    for (const copy of [file, join(folderOf(storage), SQLITE_FILE)]) {
      expect(readFileSync(copy, 'latin1')).toContain('puzzle_results')
      expect(readFileSync(copy, 'latin1')).not.toContain('puzzle_drawn_codes')
    }
  })

  it('overwrites nothing', async () => {
    const file = join(await emptyFolder(), 'taken')
    writeFileSync(file, 'yesterday')
    await expect(backUp(folderOf(await oldDatabase()), file, PATIENT)).rejects.toThrow('exists already')
    expect(readFileSync(file, 'utf8')).toBe('yesterday')
  })

  it('names a folder that is missing', async () => {
    const file = join(await emptyFolder(), 'missing', 'backup')
    await expect(backUp(folderOf(await oldDatabase()), file, PATIENT)).rejects.toThrow(/no folder .*missing/)
  })

  it.each([
    ['no database', undefined, 'it has no races.sqlite'],
    ['an empty file', '', 'none of the server’s tables'],
    ['another kind of file', 'text '.repeat(100), 'not a database'],
  ])('of %s leaves nothing behind', async (_, contents, reason) => {
    const [source, target] = [await emptyFolder(), await emptyFolder()]
    if (contents !== undefined) writeFileSync(join(source, SQLITE_FILE), contents)
    await expect(backUp(source, join(target, 'backup'), PATIENT)).rejects.toThrow(reason)
    expect(readdirSync(target)).toEqual([])
    expect(readdirSync(source)).toEqual(contents === undefined ? [] : [SQLITE_FILE])
  })
})

describe('a restore', () => {
  it('refuses while a server is running', async () => {
    const site = await startSite('SQLite')
    const file = await backupOf(folderOf(site.storage))
    const restoring = restore(folderOf(site.storage), file, { ...PATIENT, folder: 0 })
    await expect(restoring).rejects.toThrow('Stop it first')
  })

  it('replaces a damaged database with an old, read-only backup', async () => {
    const storage = await createStorage('SQLite')
    writeFileSync(join(folderOf(storage), SQLITE_FILE), 'damaged')
    const file = await backupOf(folderOf(await oldDatabase()))
    chmodSync(file, 0o400)
    const kept = await restore(folderOf(storage), file, PATIENT)
    expect(readFileSync(join(kept ?? '', SQLITE_FILE), 'utf8')).toBe('damaged')
    expect(statSync(join(folderOf(storage), SQLITE_FILE)).mode & 0o777).toBe(0o600)
    expect(await winnersIn(storage)).toEqual(['Ann'])
  })

  it.runIf(process.getuid?.() === 0)('by root leaves the files to the folder’s owner', async () => {
    const folder = await emptyFolder()
    chownSync(folder, 1234, 1234)
    await restore(folder, await backupOf(folderOf(await oldDatabase())), PATIENT)
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).uid)).toEqual([1234, 1234])
  })

  it.each<[string, (whole: Buffer) => Buffer | string, RegExp]>([
    ['is empty', () => '', /none of the server’s tables/],
    ['is compressed', (whole) => gzipSync(whole), /not a database/],
    ['lacks its last page', (whole) => whole.subarray(0, -PAGE_BYTES), /malformed|damaged/],
    ['lacks its last byte', (whole) => whole.subarray(0, -1), /damaged/],
    ['has a blank page', (whole) => whole.fill(0, 5 * PAGE_BYTES, 6 * PAGE_BYTES), /malformed|damaged/],
  ])('refuses a file that %s, and changes nothing', async (_, spoil, reason) => {
    const folder = folderOf(await oldDatabase())
    const file = await backupOf(folder)
    const before = readFileSync(join(folder, SQLITE_FILE))
    writeFileSync(file, spoil(readFileSync(file)))
    await expect(restore(folder, file, PATIENT)).rejects.toThrow(reason)
    expect(readdirSync(folder).sort()).toEqual(['races.lock', SQLITE_FILE])
    expect(readFileSync(join(folder, SQLITE_FILE)).equals(before)).toBe(true)
  })

  it('refuses a backup of a later release, which can still be made', async () => {
    const later = await oldDatabase()
    await later.execute("update puzzle_settings set value = '99' where name = 'version'")
    const file = await backupOf(folderOf(later))
    await expect(restore(await emptyFolder(), file, PATIENT)).rejects.toThrow('schema version 99')
  })

  it('refuses a plain copy whose data is still in the log beside it', async () => {
    const site = await startSite('SQLite')
    const copy = await emptyFolder()
    cpSync(folderOf(site.storage), copy, { recursive: true })
    await expect(restore(await emptyFolder(), join(copy, SQLITE_FILE), PATIENT)).rejects.toThrow('-wal file')
  })
})
