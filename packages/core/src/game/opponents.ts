export const BOT_STRENGTHS = ['easy', 'medium', 'hard'] as const

export type BotStrength = (typeof BOT_STRENGTHS)[number]

/** A progress bar's figure, which is 100 only for a win. The nudge keeps 0.29 × 100 from flooring to 28. */
export const percentOf = (completion: number, won: boolean): number =>
  won ? 100 : Math.min(99, Math.floor(completion * 100 + 1e-9))
