import { useSettings } from '../stores/settings.js'
import en from './en.js'
import zh from './zh-CN.js'

export type TextKey = keyof typeof en

export function useText() {
  const settings = useSettings()
  return (key: TextKey) => (settings.pageLocale === 'en' ? en : zh)[key]
}
