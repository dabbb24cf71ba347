import sax from 'sax';
import { InputError } from '../../domain/input-error';
import { checkCount, checkMatches } from '../limits';

export interface XmlElement {
  /** Without its prefix: writers differ in the prefixes that they use and declare. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/** A bare "&" in a name is common and harmless, and so is an entity that stays unexpanded. */
const HARMLESS = /^(Invalid character entity|Invalid character in entity name)/;

/** Parses a whole document. Entities that it declares are never expanded. */
export function parseXml(text: string): XmlElement {
  checkMatches('XML tags', text, /</);
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [top];
  const parser = sax.parser(true);
  const append = (more: string) => void ((open.at(-1) ?? top).text += more);
  parser.ontext = append;
  parser.oncdata = append;
  parser.onclosetag = () => void open.pop();
  parser.onopentag = (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    const attributes = (tag as sax.Tag).attributes;
    const element = { name, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    checkCount('levels of nesting', open.push(element));
  };
  parser.onerror = (error) => {
    if (HARMLESS.test(error.message)) return void parser.resume();
    if (/^Unclosed root tag|^Unexpected end/.test(error.message)) {
      throw new InputError('its XML stops before the end, so the file seems to be cut short');
    }
    const cause = error.message.split('\n')[0]?.replace(/\.$/, '').toLowerCase() ?? '';
    throw new InputError(`its XML is broken at line ${parser.line + 1} (${cause})`);
  };
  parser.write(text).close();
  return top.children[0] ?? top;
}

export const child = (element: XmlElement, name: string) =>
  element.children.find((candidate) => candidate.name === name);

/** The outermost elements of the given names, at any depth, in document order. */
export function findAll(element: XmlElement, ...names: string[]): XmlElement[] {
  return element.children.flatMap((item) =>
    names.includes(item.name) ? [item] : findAll(item, ...names),
  );
}
