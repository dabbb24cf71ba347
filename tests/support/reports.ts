/** One table of a report, as plain rows. */
export async function rowsOf(client, report, key) {
  const { tables } = await client.get(`/reports/${report}`);
  return tables.find((table) => table.key === key).rows.map(({ cells }) => cells);
}

export const follow = (client, { path, query }) =>
  client.get(`${path}?${new URLSearchParams(query)}`);

export const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0);
