import { randomBytes } from 'node:crypto'

export const randomId = (): string => randomBytes(16).toString('base64url')
