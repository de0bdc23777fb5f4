type Send = (payloads: string[]) => Promise<unknown>

/**
 * Sends notifications in order. Those that arrive during a round trip share the next one, since one
 * round trip for each falls behind at a few hundred a second.
 */
export function createNotifier(send: Send) {
  let open: { payloads: Set<string>; sent: Promise<unknown> } | undefined
  let last: Promise<unknown> = Promise.resolve()

  function notify(payload: string): Promise<unknown> {
    // PostgreSQL drops a repeat within one transaction, so a repeat starts another batch.
    if (!open || open.payloads.has(payload)) {
      const payloads = new Set<string>()
      const sent = last.then(() => {
        if (open?.payloads === payloads) open = undefined
        return send([...payloads])
      })
      last = sent.catch(() => {})
      open = { payloads, sent }
    }
    open.payloads.add(payload)
    return open.sent
  }

  return { notify, drained: () => last }
}
