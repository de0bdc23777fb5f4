import { Agent, request } from 'node:http'
import { text } from 'node:stream/consumers'

/** One browser's requests to the store. `fetch` would take more of the two cores than the server does. */
export function storeClient(url: string, token: string) {
  const agent = new Agent({ keepAlive: true, timeout: 4000 })
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  return (operation: string, body: object | string, keepsAnswer = true) =>
    new Promise<string>((resolve, reject) => {
      request(`${url}/puzzle-widgets/store/${operation}`, { method: 'POST', agent, headers }, (response) => {
        if (response.statusCode !== 200) text(response).then((answer) => reject(JSON.parse(answer)), reject)
        else if (keepsAnswer) text(response).then(resolve, reject)
        else
          response
            .on('end', () => resolve(''))
            .on('error', reject)
            .resume()
      })
        .on('error', reject)
        .end(typeof body === 'string' ? body : JSON.stringify(body))
    })
}
