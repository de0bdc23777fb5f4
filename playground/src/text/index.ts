import { useSettings } from '../stores/settings.js'
import en from './en.js'
import zh from './zh-CN.js'

export function useText() {
  const settings = useSettings()
  return (key: keyof typeof en) => (settings.locale === 'en' ? en : zh)[key]
}
