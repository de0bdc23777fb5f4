import en from '../locales/en/frame.js'
import { defineText } from '../locales/language.js'

export const useFrameText = defineText('frame', en, {
  'zh-CN': () => import('../locales/zh-CN/frame.js'),
  'zh-TW': () => import('../locales/zh-TW/frame.js'),
  ja: () => import('../locales/ja/frame.js'),
})

/** Milliseconds as `mm:ss`. The minutes run past 59. */
export function formatTime(elapsed: number): string {
  const seconds = Math.floor(elapsed / 1000)
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':')
}
