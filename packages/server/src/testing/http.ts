interface Reply {
  status: number
  headers: Headers
  text: string
  /** The text as JSON, if it is that. */
  json: ReturnType<typeof JSON.parse>
}

/** Calls the store's and administration's routes under a token. A body that is no text or bytes is sent as JSON. */
export function callerOf(url: string, token?: string) {
  return async (method: string, path: string, body?: unknown, headers = {}): Promise<Reply> => {
    const response = await fetch(`${url}/puzzle-widgets/${path}`, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body),
    })
    // `response.text()` would drop a byte order mark.
    const text = Buffer.from(await response.arrayBuffer()).toString()
    const isJson = response.headers.get('content-type')?.includes('json')
    return { status: response.status, headers: response.headers, text, json: isJson && JSON.parse(text) }
  }
}
