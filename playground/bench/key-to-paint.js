/**
 * Runs in the page, and gives it `timeKey`. That presses a key as a frame begins, which leaves the wait for the display
 * out, and stops in the first task after that frame is painted. It throws if what `read` gives has not changed by then.
 */
export function installKeyTimer() {
  window.timeKey = async (press, read) => {
    await new Promise(requestAnimationFrame)
    const [before, start] = [read(), performance.now()]
    press()
    await Promise.resolve()
    if (read() === before) throw new Error('A key was not drawn in its own frame.')
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = resolve
      port2.postMessage(0)
    })
    return performance.now() - start
  }
}

export const quantile = (times, share) => [...times].sort((a, b) => a - b)[Math.floor(times.length * share)]

export const summaryOf = (times) =>
  `median ${quantile(times, 0.5).toFixed(1)}, p95 ${quantile(times, 0.95).toFixed(1)}`
