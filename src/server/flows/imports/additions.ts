import type { Module } from '../../../domain/rights';
import type { Blocker } from '../../../domain/rules/verdict';
import { groupBy } from '../../../domain/arrays';
import type { Write } from '../../records/write';

/** A record that rows refer to. One that is yet to be made gets its id just before they are saved. */
export interface Ref {
  id: number;
  name: string;
  addition?: { list: string; module: Module; create: (write: Write) => Promise<number> };
}

/** The pick-list values and trap sites that a file needs. Only rows that are imported add any. */
export class Additions {
  readonly #wanted = new Set<Ref>();
  #ofThisRecord: Ref[] = [];

  constructor(readonly whyNotIn: (module: Module) => Blocker) {}

  use(ref: Ref): Ref {
    if (ref.addition) this.#ofThisRecord.push(ref);
    return ref;
  }

  settle(isImported: boolean): void {
    if (isImported) for (const ref of this.#ofThisRecord) this.#wanted.add(ref);
    this.#ofThisRecord = [];
  }

  get lists() {
    const byList = groupBy(this.#wanted, ({ addition }) => addition?.list ?? '');
    return Array.from(byList, ([list, refs]) => ({ list, names: refs.map(({ name }) => name) }));
  }

  /** In the order of first use, so a type is there before its sub type. */
  async create(write: Write): Promise<void> {
    for (const ref of this.#wanted) ref.id = (await ref.addition?.create(write)) ?? ref.id;
  }
}
