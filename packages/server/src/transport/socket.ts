import type { RaceEvents } from '@puzzle-widgets/core/internal/race'
import type { Server, Socket } from 'socket.io'
import type { Identity } from '../sign-in/identity.js'

/** Nothing that a client sends is trusted to have a type. */
type Unchecked = Record<string, (...values: unknown[]) => void>

export type RaceSocketServer = Server<Unchecked, RaceEvents, Unchecked, Identity>
export type RaceSocket = Socket<Unchecked, RaceEvents, Unchecked, Identity>

export const roomChannel = (room: string): string => `room:${room}`

export const playerChannel = (player: string): string => `player:${player}`

export const scoresChannel = (league: string, game: string): string => `scores:${game}:${league}`
