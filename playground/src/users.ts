/** A name is the same in every language, since the race server knows a guest by it. */
export const USERS = {
  admin: { name: 'Admin', team: 'Support' },
  editor: { name: 'Editor', team: 'Support' },
  analyst: { name: 'Analyst', team: 'Finance' },
  guest: { name: 'Guest', team: 'Finance' },
}

/** Where the playground's backend signs a token for the user whose id follows. */
export const TOKEN_PATH = '/api/puzzle-token'
