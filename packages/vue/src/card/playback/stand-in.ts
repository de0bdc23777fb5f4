import type { Component } from 'vue'
import type { Message } from '../../game/board-context.js'

/** A position that is shown in place of the game's, with its own message and buttons. */
export interface StandIn<State> extends Message {
  state: State
  Toolbar: Component
}
