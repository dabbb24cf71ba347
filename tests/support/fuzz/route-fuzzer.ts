import { hintsFor } from './hints';
import { knownValues } from './known';
import { openRecordFor } from './open-records';
import { dice } from './rounds';
import { nameOf, routeNamed, ROUTES, senderTo } from './sender';
import { isId, jsonSchemaOf, valueMaker } from './values';

const PARTS = ['params', 'query', 'body'];
const isParsed = (part) => typeof part === 'object';
const readerAt = (path) => routeNamed(`GET ${path}`);
const QUICK_READERS = ROUTES.filter(
  ({ method, response }) => method === 'GET' && response !== 'file',
);

/**
 * For each route it looks for an ordinary call that is accepted, modelled on the district's own
 * records and mended where the server finds fault. Then it spoils a field or two of such calls.
 */
export async function routeFuzzer(target) {
  const random = dice();
  const known = knownValues(random);
  await known.readFrom(target.database.read);
  const { ordinary, placesIn, spoil } = valueMaker(random, known);
  const hint = hintsFor(target, random, known);
  const { send, tally } = senderTo(target);
  const { read: db } = target.database;
  const ownUsers = await db
    .selectFrom('users')
    .select(['id', 'accessGroupId'])
    .where('username', 'in', ['admin', 'dispatcher', 'lab'])
    .execute();
  const accepted = new Map();

  const described = new Map();
  function schemasOf(route) {
    const parts = PARTS.filter((part) => isParsed(route[part]));
    const describe = () => Object.fromEntries(parts.map((at) => [at, jsonSchemaOf(route[at])]));
    return described.get(route) ?? described.set(route, describe()).get(route);
  }

  /** The record that a call is about, or for a new one another of its kind. */
  async function modelFor(route, params) {
    const owner = /^(.*\/:(id|owner))/.exec(route.path)?.[1];
    const reader = readerAt(owner ?? `${route.path}/:id`) ?? (!owner && readerAt(route.path));
    if (!reader || reader.response === 'file') return undefined;
    const open = await openRecordFor(db, random, nameOf(reader));
    const id = open?.id ?? known.idOf(route.path.split('/')[1]);
    const { status, body } = await send(reader, { params: { id, ...params } });
    if (status !== 200) return undefined;
    known.learn(body);
    return route.method === 'POST' && !owner ? { ...body, name: undefined } : body;
  }

  async function draft(route, earlier?) {
    const schemas = schemasOf(route);
    const noun = /([^/]+)\/:id/.exec(route.path)?.[1];
    const open = noun && (await openRecordFor(db, random, nameOf(route)));
    const usual = () =>
      open?.id ?? (earlier && route.method !== 'DELETE' ? earlier.params.id : known.idOf(noun));
    const id = noun && (random.chance(0.8) ? usual() : known.idOf(noun));
    const params = schemas.params && ordinary(schemas.params, '', { ...earlier?.params, id });
    const record = route.method === 'GET' ? undefined : await modelFor(route, params);
    const isSame = earlier && (earlier.params?.id === id || !route.path.endsWith(':id'));
    const call = { params };
    for (const part of ['query', 'body'].filter((one) => schemas[one])) {
      const own = isSame && { ...earlier[part], name: record?.name, version: record?.version };
      call[part] = ordinary(schemas[part], '', own || record, random.pick([0, 0.1, 0.5]));
    }
    return call;
  }

  /** The fuzzing would end if it could shut out the user who is doing it. */
  const isSelfHarm = ({ method, path }, { params }) =>
    method !== 'GET' &&
    ((path.startsWith('/users/:id') && ownUsers.some(({ id }) => id === Number(params?.id))) ||
      (path.startsWith('/access-groups/:id') &&
        ownUsers.some(({ accessGroupId }) => accessGroupId === Number(params?.id))));

  async function attempt(route, call) {
    if (isSelfHarm(route, call)) return { status: 403, body: {} };
    const isSetting = nameOf(route).match(/^PATCH .*settings$/);
    const before = isSetting && (await target.admin.get(route.path));
    const answer = await send(route, call);
    if (answer.status >= 300) return answer;
    known.learn(answer.body);
    if (route.path === '/public/service-requests') target.requestToken = answer.body.token;
    const noun = route.path.split('/').at(-1);
    if (route.creates && answer.body.id) known.remember(noun, answer.body.id);
    if (before) {
      for (let left = 3; left > 0; left--) await reach(random.pick(QUICK_READERS), 1);
      await send(route, { body: { ...before, version: answer.body.version } });
    }
    return answer;
  }

  async function reach(route, tries) {
    for (let call, errors = {}; tries > 0; tries--) {
      const part = schemasOf(route).body ? 'body' : 'query';
      const schema = schemasOf(route)[part];
      const faulty = Object.keys(errors).map((field) => field.split('.')[0]);
      if (faulty.length === 0 || !call?.[part] || random.chance(0.15)) call = await draft(route);
      for (const field of faulty.filter((one) => schema?.properties?.[one])) {
        const isLeftOut = call[part][field] !== undefined && !schema.required?.includes(field);
        if (isLeftOut && random.chance(0.5)) call[part][field] = undefined;
        else call[part][field] = ordinary(schema.properties[field], field);
      }
      await hint(route, call, schemasOf(route));
      const { status, body } = await attempt(route, call);
      if (status < 300) return void accepted.set(route, call);
      errors = body.errors ?? (/status$/.test(route.path) && random.chance(0.6) ? { status } : {});
    }
  }

  const placesOf = (route, call) =>
    Object.entries(schemasOf(route)).flatMap(([part, schema]) =>
      placesIn(schema, call, part, '').slice(part === 'body' ? 0 : 1),
    );

  const isValid = (route, call) => !isParsed(route.body) || route.body.safeParse(call.body).success;

  function breakOne(route, call) {
    const place = random.pick(placesOf(route, call));
    if (place) spoil(place);
  }

  /** Only odd values that the schema lets through can reach the rules and the database. */
  function strainSome(route, call) {
    for (let left = 1 + random.below(4), tries = 12; left > 0 && tries > 0; tries--) {
      const place = random.pick(placesOf(route, call));
      if (!place) return;
      const before = place.holder[place.at];
      spoil(place);
      if (isValid(route, call)) left -= isParsed(route.body) ? 1 : 3;
      else place.holder[place.at] = before;
    }
  }

  /** A sum or a product overflows only when several of its terms are large at once. */
  function strainNumbers(route, call) {
    const numbers = placesOf(route, call).filter(
      ({ schema, key }) => schema.maximum > 180 && !isId(schema) && key !== 'version',
    );
    for (const { schema, holder, at } of numbers)
      if (random.chance(0.85)) holder[at] = schema.maximum;
    if (numbers.length === 0) strainSome(route, call);
  }

  /** A route gets calls in proportion to its fields. */
  async function disturb(route, callsPerField) {
    const fields = placesOf(route, accepted.get(route) ?? (await draft(route))).length;
    for (let left = Math.min(fields, 60) * callsPerField; random.chance(left); left--) {
      const call = { ...(await draft(route, accepted.get(route))), isSpoilt: true };
      await hint(route, call, schemasOf(route));
      random.pick([breakOne, strainSome, strainSome, strainSome, strainNumbers])(route, call);
      await attempt(route, call);
    }
  }

  return { reach, disturb, tally, send };
}
