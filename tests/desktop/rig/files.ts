import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every file under a folder, by its path from there. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();

/** Which of some texts can be read in which file, as they are or lightly encoded. */
export function findInClear(folder, texts) {
  const spellings = (text) => [
    ...['utf8', 'utf16le'].map((encoding) => Buffer.from(text, encoding)),
    encodeURIComponent(text),
    Buffer.from(text).toString('hex'),
    ...[0, 1, 2].map((skip) => Buffer.from(text.slice(skip)).toString('base64').slice(0, -4)),
  ];
  return filesIn(folder).flatMap((name) => {
    const bytes = readFileSync(join(folder, name));
    const found = texts.filter((text) => spellings(text).some((one) => bytes.includes(one)));
    return found.map((text) => `${text} in ${name}`);
  });
}
