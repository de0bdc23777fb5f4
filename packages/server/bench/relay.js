// The benchmark's peer: Socket.IO passing moves on as progress, with no checks and no storage.

import { createServer } from 'node:http'
import { RACE_PATH } from '@puzzle-widgets/core/internal/race'
import { Server } from 'socket.io'

const server = createServer()
new Server(server, { path: RACE_PATH }).on('connection', (socket) => {
  const { room, player } = socket.handshake.auth
  socket.join(room)
  socket.on('play', ({ race, from }, acknowledge) => {
    socket.nsp.to(room).emit('progress', { race, player, progress: from })
    acknowledge({ value: null })
  })
})
server.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}`, msg: 'listening' }))
})
