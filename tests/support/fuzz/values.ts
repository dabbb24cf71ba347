import { z } from 'zod';
import { line, point, ring, spot } from '../shapes';
import { oddCoordinates, oddValue } from './edges';

export const TODAY = '2026-07-01';

/** A parameter is described as the list or the number that its text becomes. */
export function jsonSchemaOf(schema) {
  return z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const { out } = zodSchema._zod.def;
      if (out?.def.type === 'boolean') jsonSchema.enum = ['true', 'false'];
      if (['array', 'tuple', 'number'].includes(out?.def.type))
        Object.assign(jsonSchema, jsonSchemaOf(out));
    },
  });
}

const typeOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
export const isId = (schema) => schema.maximum === 2 ** 31 - 1;
const branchesOf = (schema) => schema.anyOf ?? schema.oneOf;

function fits(schema, value) {
  if (branchesOf(schema)) return branchesOf(schema).some((branch) => fits(branch, value));
  if ('const' in schema || schema.enum) return (schema.enum ?? [schema.const]).includes(value);
  if (typeOf(value) !== (schema.type === 'integer' ? 'number' : schema.type)) return false;
  if (schema.pattern) return new RegExp(schema.pattern, 'u').test(value);
  if (value < schema.minimum || value > schema.maximum) return false;
  return Object.entries(schema.properties ?? {}).every(
    ([key, inner]) => !('const' in inner) || inner.const === value[key],
  );
}

/** A record names what it refers to in full, where a call gives only the id. */
function partOf(record, key) {
  const whole = record?.[key.replace(/Id(s?)$/, '$1')];
  if (record?.[key] !== undefined || !/Ids?$/.test(key)) return record?.[key];
  return Array.isArray(whole) ? whole.map((one) => one.id) : whole && whole.id;
}

/** Makes values from a JSON schema: ordinary ones, modelled on a record if there is one, and odd ones. */
export function valueMaker(random, known) {
  const { pick, chance, below } = random;
  const place = () => [below(100) - 50, below(100) - 50];

  function coordinatesOf(type) {
    const [x, y] = place();
    if (type === 'Point') return point(x, y).coordinates;
    const path = /Line/.test(type) ? line([x, y], [x + 3, y + 2]).coordinates : [ring(x, y, 3)];
    return /Multi/.test(type) ? [path] : path;
  }

  function numberFor(schema, key) {
    if (/^year$/i.test(key)) return 2026;
    if (isId(schema)) return known.idOf(key.replace(/Ids?$/, ''));
    if (/longitude/i.test(key) || schema.minimum === -180) return spot(...place())[0];
    if (/latitude/i.test(key) || schema.minimum === -90) return spot(...place())[1];
    return Math.min(schema.maximum ?? 9, Math.max(schema.minimum ?? 1, 1 + below(3)));
  }

  function textFor(schema, key) {
    const day = /from|start|opened/i.test(key) ? '2026-06-01' : TODAY;
    if (schema.format === 'date') return chance(0.7) ? day : pick(['2026-06-20', '2026-07-09']);
    if (schema.format === 'date-time') return `${TODAY}T13:${/end/i.test(key) ? 5 : 1}0:00.000Z`;
    if (/email|^to$|copyTo/i.test(key)) return `p${below(1e6)}@district.example`;
    if (/timeZone/i.test(key)) return 'America/New_York';
    if (/phone/i.test(key)) return '239-555-0142';
    if (/password/i.test(key)) return 'a long and plain phrase';
    const seen = known.valuesOf(key).filter((value) => fits(schema, value));
    if (seen.length > 0 && chance(/name/i.test(key) ? 0.1 : 0.6)) return pick(seen);
    const made = [`Fz${below(1e8)}`, `f${below(1e6)}`, '123456', '#336699', '06:30', 'FZ'];
    return (made.find((text) => fits(schema, text)) ?? '').slice(0, schema.maxLength);
  }

  /** `fullness` is the chance that a field which may be left out is given. */
  function ordinary(schema, key, model?, fullness = 0.2) {
    const next = (inner, name, own?) => ordinary(inner, name, own, fullness);
    const isModelled = model !== undefined && fits(schema, model);
    if (branchesOf(schema)) {
      const branches = branchesOf(schema).filter((one) => !isModelled || fits(one, model));
      const filled = branches.filter(({ type }) => type !== 'null');
      return next(pick(filled.length > 0 && chance(0.7) ? filled : branches), key, model);
    }
    if (schema.properties?.coordinates) {
      const type = schema.properties.type.const;
      return isModelled ? structuredClone(model) : { type, coordinates: coordinatesOf(type) };
    }
    if (schema.properties) {
      const entries = Object.entries(schema.properties).flatMap(([name, inner]) => {
        const own = partOf(model, name);
        const isGiven = own !== undefined || schema.required?.includes(name) || chance(fullness);
        return isGiven ? [[name, next(inner, name, own)]] : [];
      });
      return Object.fromEntries(entries);
    }
    if (schema.prefixItems)
      return schema.prefixItems.map((inner, index) => next(inner, key, model?.[index]));
    if (schema.type === 'array') {
      const items = isModelled ? model : Array.from({ length: schema.minItems || 1 });
      return items.map((item) => next(schema.items, key, item));
    }
    if (isModelled) return structuredClone(model);
    if ('const' in schema || schema.enum) return pick(schema.enum ?? [schema.const]);
    if (schema.type === 'string') return textFor(schema, key);
    if (schema.type === 'boolean') return key === 'active' || chance(0.5);
    if (schema.type === 'integer' || schema.type === 'number') return numberFor(schema, key);
    return schema.type === 'object' ? {} : null;
  }

  /** Every place in a value that the schema describes, whether or not it is filled. */
  function placesIn(given, holder, at, key) {
    const value = holder[at];
    const branches = branchesOf(given)?.filter(({ type }) => type !== 'null');
    const schema = branches ? (branches.find((one) => fits(one, value)) ?? pick(branches)) : given;
    if (branchesOf(schema)) return placesIn(schema, holder, at, key);
    const own = { schema, holder, at, key };
    if (!value || typeof value !== 'object' || schema.properties?.coordinates) return [own];
    const inner = Array.isArray(value)
      ? (schema.prefixItems ?? [schema.items ?? {}]).flatMap((item, index) =>
          index < value.length ? placesIn(item, value, index, key) : [],
        )
      : Object.entries(schema.properties ?? {}).flatMap(([name, item]) =>
          placesIn(item, value, name, name),
        );
    return [own, ...inner];
  }

  function spoil({ schema, holder, at, key }) {
    const type = schema.properties?.coordinates && schema.properties.type.const;
    holder[at] = type
      ? { type, coordinates: oddCoordinates(random, type) }
      : oddValue(random, schema, holder[at], (inner) => ordinary(inner, key, undefined, 0.6));
  }

  return { ordinary, placesIn, spoil };
}
