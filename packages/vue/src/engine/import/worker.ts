import { serve } from '../protocol.js'
import { tasks } from './tasks.js'

serve(tasks)
