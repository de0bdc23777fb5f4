import { ref, watch, type Ref } from 'vue'
import type { Connection } from '../../race/useConnection.js'

/**
 * Whether the token names somebody else than `user-id` does, as after a sign-in from another tab. A host's ids need not
 * be its tokens' subjects, so each id is taken to mean the first free subject that comes with it.
 */
export function useStranger(
  userId: () => string | number | undefined,
  { subject, welcome }: Connection,
): Ref<boolean> {
  const subjects = new Map<string, string>()
  const isStranger = ref(false)
  watch(welcome, (admitted) => {
    const [id, sub] = [String(userId()), String(subject.value)]
    const isNamed = !!admitted && userId() !== undefined
    if (isNamed && (id === sub || (!subjects.has(id) && ![...subjects.values()].includes(sub))))
      subjects.set(id, sub)
    isStranger.value = isNamed && subjects.get(id) !== sub
  })
  return isStranger
}
