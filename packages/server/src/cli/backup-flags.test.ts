import { beforeEach, expect, it, vi } from 'vitest'
import { parseBackupCommand } from './backup-flags.js'

beforeEach(() => void vi.stubEnv('DATABASE_URL', ''))

it('reads a command, with the server’s default folder', () => {
  expect(parseBackupCommand(['backup', 'a'])).toEqual({
    name: 'backup',
    file: 'a',
    data: 'puzzle-widgets-data',
  })
  expect(parseBackupCommand(['restore', '--data', 'b', 'a'])).toEqual({
    name: 'restore',
    file: 'a',
    data: 'b',
  })
  expect(parseBackupCommand(['restore', '--help'])).toBe('help')
  expect(parseBackupCommand(['--data', 'backup'])).toBeUndefined()
})

it.each([
  ['backup', 'Name one file'],
  ['restore a b', 'Name one file'],
  ['backup -', 'FILE cannot be'],
  ['backup a --data=', '--data cannot be'],
  ['backup a --guests', 'Unknown option'],
])('refuses %s', (line, reason) => {
  expect(() => parseBackupCommand(line.split(' '))).toThrow(reason)
})

it('does not back up a folder that the server would ignore', () => {
  vi.stubEnv('DATABASE_URL', 'postgres://db')
  expect(() => parseBackupCommand(['backup', 'a', '--data', 'b'])).toThrow('Use pg_dump')
})
