export type GameStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost' | 'revealed' | 'error'
