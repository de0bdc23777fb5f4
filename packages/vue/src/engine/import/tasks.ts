import { parseSudokus } from '@puzzle-widgets/core'
import { pack } from './collection.js'
import { decode } from './decode.js'

export const tasks = {
  read: (source: string | Uint8Array) =>
    pack(parseSudokus(typeof source === 'string' ? source : decode(source))),
}
