/** Speaks after the summary, where it cannot be missed. */
export function teardown(): void {
  if (process.env.TEST_DATABASE_URL) return
  console.log('The PostgreSQL tests were SKIPPED. Set TEST_DATABASE_URL, or run them with .ci/with-postgres.')
}

export function setup(): void {
  if (process.env.REQUIRE_POSTGRES && !process.env.TEST_DATABASE_URL) {
    throw new Error(
      'REQUIRE_POSTGRES is set, but without TEST_DATABASE_URL the PostgreSQL tests would be skipped.',
    )
  }
}
