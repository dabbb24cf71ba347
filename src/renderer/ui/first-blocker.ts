import type { Blocker } from '../../domain/rules/verdict';

/** What a rule says of the first record that fails it. Among several, the record is named. */
export function firstBlocker<R extends { name: string }>(
  records: readonly R[],
  rule: (record: R) => Blocker,
): Blocker {
  const record = records.find(rule);
  if (!record) return null;
  return records.length > 1 ? `${record.name}: ${rule(record)}` : rule(record);
}
