import { serve } from '../../../workers/protocol.js'
import { tasks } from './tasks.js'

serve(tasks)
