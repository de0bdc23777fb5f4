import type { Spotlight } from '../../kit.js'

export interface StarsDrawing extends Spotlight {
  /** What the targets are to get. */
  mark?: 'star' | 'cross'
  /** Whether to cross out what the player's stars rule out, since a reason counts on that. */
  showsRuledOut?: boolean
  /** The regions that its sentence calls by number. */
  named?: readonly number[]
}
