import { expect, test } from 'vitest';
import { rebase } from '../../src/renderer/ui/form/drafts';

test("a rebased draft keeps my changes and takes the other person's", () => {
  const draft = {
    base: { version: 1, name: 'A', ids: [1] },
    values: { version: 1, name: 'Mine', ids: [1] },
  };
  expect(rebase(draft, { version: 2, name: 'Theirs', ids: [1, 2] })).toEqual({
    version: 2,
    name: 'Mine',
    ids: [1, 2],
  });
});
