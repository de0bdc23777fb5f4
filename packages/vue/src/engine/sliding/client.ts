import { useEngine } from '../useEngine.js'
import { slidingEngine } from './source.js'

export const useSlidingEngine = () => useEngine(slidingEngine)
