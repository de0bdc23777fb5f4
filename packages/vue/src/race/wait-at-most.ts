/** Settles with the work, or resolves once so many milliseconds have passed. */
export const waitAtMost = (ms: number, work: unknown): Promise<unknown> =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, ms))])
