import { MASTERS } from '../../../../contract/masters';
import {
  type MasterField,
  type MasterValues,
  nameKeyOf,
} from '../../../../contract/masters/declare';
import type { MasterKey } from '../../../../contract/masters/lists';
import { searchKey, toWords } from '../../../../domain/text';
import { asNumber, type CellReader } from '../../../../formats/tables/cell-readers';
import { asDate } from '../../../../formats/tables/date-reader';
import { asClock } from '../../../../formats/tables/moment-reader';
import { selectRecords, toRow } from '../../../features/masters/queries';
import { addMasterRecord, changeMasterRecord } from '../../master-data';
import type { Ref } from '../additions';
import {
  asCode,
  asName,
  asNotes,
  choiceField,
  field,
  flagField,
  listField,
  NEEDED,
  POSITION,
  sourceIdField,
} from '../fields';
import { defineKind, type Field, type Fields, filledIn, type Kind } from '../kind';
import type { PickList } from '../picker';

/** Every master list is imported by its own declaration, through the operations that its form uses. */

const OTHER_HEADERS: Record<string, string> = {
  name: 'product, product name, material, title',
  maker: 'manufacturer, registrant',
  epaNumber: 'epa, epa reg no, epa reg, epa no, epa registration, epa reg number',
  kind: 'type',
  unitId: 'units, unit of measure, uom',
  ingredientsName: 'active ingredient, active ingredients',
  ingredientsPercent: 'percent, percent active',
};

const adapted =
  <T, U>(
    reader: CellReader<T>,
    adapt: (read: (cell: string) => T, cell: string) => U,
  ): CellReader<U> =>
  (column) => {
    const read = reader(column);
    return (cell) => adapt(read, cell);
  };

const READERS: Record<string, [CellReader<unknown>, example: string]> = {
  text: [asCode, 'EX1'],
  notes: [asNotes, 'An example'],
  whole: [asNumber, '1'],
  number: [asNumber, '1'],
  quantity: [asNumber, '1'],
  money: [
    adapted(asNumber, (read, cell) => Math.round(read(cell.replace('$', '').trim()) * 100)),
    '10.00',
  ],
  limit: [adapted(asNumber, (read, cell) => (/^none/i.test(cell) ? 'none' : read(cell))), 'none'],
  date: [asDate, '06/15/2024'],
  clock: [adapted(asClock, (read, cell) => read(cell).slice(0, 5)), '20:30'],
  colour: [asCode, '#1864ab'],
};

function columnOf(key: string, declared: MasterField, label = declared.label): Field | null {
  const aliases = [toWords(nameKeyOf(key)), OTHER_HEADERS[key]].join();
  const more = { isNeeded: declared.required, help: declared.help };
  if (key === 'latitude' || key === 'longitude') return { ...POSITION[key], example: '' };
  if (declared.type === 'flag') return flagField(label, aliases, more);
  if (declared.type === 'choice')
    return choiceField(label, declared.labels, aliases, {
      ...more,
      ...(!declared.required && { example: '' }),
    });
  if (declared.type === 'ref')
    return listField(label, declared.list, aliases, {
      ...more,
      example: declared.list === 'units' ? 'fl oz' : '',
    });
  const [read, example] = READERS[declared.type] ?? [];
  return read
    ? field(label, read, aliases, { ...more, example: declared.required ? example : '' })
    : null;
}

const partKey = (key: string, part: string) => key + part.charAt(0).toUpperCase() + part.slice(1);

function columnsOf(key: MasterKey): Fields {
  const { fields, nameOf, nameLabel = 'Name', noun } = MASTERS[key];
  const own = Object.entries(fields).flatMap(([name, declared]) =>
    declared.type === 'rows'
      ? Object.entries(declared.fields).map(([part, inner]) => [
          partKey(name, part),
          columnOf(partKey(name, part), { ...inner, required: false }),
        ])
      : [[name, columnOf(name, declared)]],
  );
  return {
    ...(!nameOf && {
      name: field(nameLabel, asName, `name, ${noun}, ${OTHER_HEADERS.name}`, {
        ...NEEDED,
        example: `Example ${noun}`,
      }),
    }),
    ...(Object.fromEntries(own.filter(([, column]) => column)) as Fields),
    sourceId: { ...sourceIdField(`${noun} id`), example: '' },
  };
}

export function masterKind(key: MasterKey): Kind {
  const master = MASTERS[key];
  const declared = Object.entries(master.fields);
  const [identity = ['name']] = master.unique ?? [];
  const identityOf = (valueOf: (name: string) => unknown) =>
    identity
      .map((name) => searchKey(String((valueOf(name) as string | number | null) ?? '')))
      .join('|');
  return defineKind({
    table: key,
    fields: columnsOf(key),
    keyOf: (row) =>
      (row.sourceId as string | null) ??
      (identityOf((name) => row[name]).replace(/^\|*$/, '') || null),
    // A material has a row for each of its ingredients.
    ...(declared.some(([, { type }]) => type === 'rows') && { joinsRows: true }),
    async prepare({ db, picker }) {
      const lists = new Map<string, PickList>();
      for (const [name, one] of declared)
        if (one.type === 'ref') lists.set(name, await picker(one.list));
      const stored = (await selectRecords(db, master).execute()).map((record) =>
        toRow(master, record),
      );
      const known = new Map(
        stored.map((record) => [identityOf((name) => record[name]), record.id]),
      );
      return {
        twinOf: (row) =>
          known.get(
            identityOf((name) =>
              row[name] !== null && lists.has(name)
                ? (lists.get(name)?.find(row[name] as string)?.id ?? 'new')
                : row[name],
            ),
          ),
        check(row, rows) {
          const [values, refs]: [MasterValues, Record<string, Ref | null>] = [
            { name: row.name },
            {},
          ];
          for (const [name, one] of declared) {
            if (one.type === 'ref') {
              const parent = one.within && refs[one.within];
              const within = one.within && parent ? { [one.within]: parent } : {};
              refs[name] =
                lists.get(name)?.maybe(name, row[name] as string | null, { within }) ?? null;
            } else if (one.type === 'rows') {
              const parts = rows
                .map((own) =>
                  filledIn(
                    Object.fromEntries(
                      Object.keys(one.fields).map((part) => [part, own[partKey(name, part)]]),
                    ),
                  ),
                )
                .filter((part) => Object.keys(part).length > 0);
              values[name] = parts.length > 0 ? parts : null;
            } else values[name] = row[name];
          }
          return () =>
            filledIn({
              ...values,
              ...Object.fromEntries(Object.entries(refs).map(([name, ref]) => [name, ref?.id])),
            });
        },
        create: (write, finished) => addMasterRecord(write, key, finished()),
        update: (write, id, finished, version) =>
          changeMasterRecord(write, key, id, { ...finished(), version }),
      };
    },
  });
}
