export const BOT_STRENGTHS = ['easy', 'medium', 'hard'] as const

export type BotStrength = (typeof BOT_STRENGTHS)[number]
