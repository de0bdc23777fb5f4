import { Puzzle } from 'lucide'
import { defineComponent, h, ref, type FunctionalComponent, type VNode } from 'vue'
import { useSize } from '../browser/useSize.js'
import type { GameEntry } from '../card/view.js'
import { AppIcon } from '../controls/AppIcon.js'

export const GameIcon: FunctionalComponent<{ game: GameEntry }> = ({ game }) =>
  h('span', { class: 'pw-game-icon' }, h(AppIcon, { icon: game.icon ?? Puzzle }))
GameIcon.props = ['game']

/** A picture of the game, and never of today's puzzle, whose clock has not started. It is drawn once it has room. */
export const GamePreview = defineComponent(
  (props: { game: GameEntry; done?: number }) => {
    const box = ref<HTMLElement>()
    const size = useSize(box)

    function picture(): VNode {
      const { game, done = 0 } = props
      const shapes = game
        .preview?.(Math.min(done, 100))
        .map(([tag, attributes, text]) => h(tag, attributes, text))
      return shapes ? h('svg', { viewBox: '-1 -1 98 98' }, shapes) : h(AppIcon, { icon: game.icon ?? Puzzle })
    }

    return () =>
      h(
        'span',
        { ref: box, class: 'pw-preview', 'aria-hidden': 'true' },
        size.value?.height ? picture() : undefined,
      )
  },
  { props: { game: { type: null, required: true }, done: { type: Number, default: 0 } } },
)
