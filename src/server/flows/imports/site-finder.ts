import type { SiteKind } from '../../../contract/sites';
import { chunk, groupBy, unique } from '../../../domain/arrays';
import { boxOf, centreOf } from '../../../domain/geometry/box';
import type { Position } from '../../../domain/geometry/types';
import { count, quoted, sortKey } from '../../../domain/text';
import { nameColumns, withBox } from '../../db/columns';
import type { Db } from '../../db/tables';
import { isPublished } from '../../features/imports/queries';
import { insertSite } from '../../features/sites/operations';
import { shapeColumns } from '../../features/sites/shape-columns';
import { audit } from '../../records/audit';
import type { Ref } from './additions';
import { asCode, asName, field, NEEDED, POSITION } from './fields';
import { refuse, type Scene } from './kind';
import { TRAP_SITE_TYPE } from './picker';

export type SiteRef = Ref & { position: Position };

const KINDS: SiteKind[] = ['point', 'line', 'block', 'route'];
const ID_PREFIX = 'id ';

/** Finds the sites that some texts name: by source id, XRef or VectorSurv code, and else by name. */
export async function siteFinder(db: Db, given: (string | null)[], kinds = KINDS) {
  const sites = db
    .selectFrom('sites')
    .where(isPublished('sites'))
    .where('kind', 'in', kinds)
    .select(['id', 'name', 'sortKey', 'xref', 'vectorSurvCode', 'west', 'south', 'east', 'north']);
  const [byCode, named] = [
    new Map<string | null, SiteRef>(),
    [] as (SiteRef & { sortKey: string })[],
  ];
  // A site and a block from two files may have had the same id.
  const bySourceId = new Map<string, SiteRef[]>();
  const toRef = (site: Awaited<ReturnType<typeof sites.executeTakeFirstOrThrow>>) => ({
    ...site,
    position: centreOf(withBox(site).box),
  });
  for (const texts of chunk(unique(given.filter((text) => text !== null)), 500)) {
    const codes = texts.map((text) => text.toUpperCase());
    const coded = sites.where((eb) =>
      eb.or([eb('xref', 'in', codes), eb('vectorSurvCode', 'in', codes)]),
    );
    for (const site of await coded.execute())
      byCode.set(site.xref, toRef(site)).set(site.vectorSurvCode, toRef(site));
    const imported = sites
      .innerJoin('importedRows', 'recordId', 'sites.id')
      .select('sourceKey')
      .where('entity', 'in', ['site', 'block'])
      .where(
        'sourceKey',
        'in',
        texts.map((text) => ID_PREFIX + text),
      );
    for (const [key, own] of groupBy(await imported.execute(), (site) => site.sourceKey))
      bySourceId.set(key, own.map(toRef));
    const namesakes = sites.where('sortKey', 'in', texts.map(sortKey));
    for (const site of await namesakes.execute()) named.push(toRef(site));
  }
  const byName = groupBy(
    new Map(named.map((site) => [site.id, site])).values(),
    (site) => site.sortKey,
  );
  return (text: string | null): SiteRef[] => {
    if (text === null) return [];
    const coded = byCode.get(text.toUpperCase());
    return (
      bySourceId.get(ID_PREFIX + text) ?? (coded ? [coded] : (byName.get(sortKey(text)) ?? []))
    );
  };
}

export const TRAP_SITE = {
  site: field('Site', asCode, 'site code, trap, trap id, trap name, site id, site name, location', {
    example: 'T101',
    help: "A site's name, code or source id. An unknown one is added where the file places it.",
  }),
  address: field('Address', asName, 'site address, block'),
  ...POSITION,
};
export const NEEDED_SITE = { ...TRAP_SITE.site, ...NEEDED };

/** Gives a row's trap site: one that is known, or a new one if any row says where it is. */
export async function trapSiteFinder({ db, rows, additions, picker }: Scene<typeof TRAP_SITE>) {
  const find = await siteFinder(
    db,
    rows.map(({ site }) => site),
    ['point', 'line'],
  );
  const types = await picker('siteTypes');
  const placed = groupBy(
    rows.filter(({ shape }) => shape?.geometry.type === 'Point'),
    ({ site }) => sortKey(site ?? ''),
  );
  const proposed = new Map<string, SiteRef>();
  return (name: string | null): SiteRef | null => {
    const [known, ...others] = find(name);
    if (name === null || (known && others.length === 0)) return known ?? null;
    if (known)
      throw refuse(
        'site',
        `${count(others.length + 1, 'site')} are called ${quoted(name)}, so give its code`,
      );
    const { shape, address } = placed.get(sortKey(name))?.[0] ?? {};
    if (!shape) return null;
    const blocker = additions.whyNotIn('sites');
    if (blocker) throw refuse('site', `there is no site ${quoted(name)}, and ${blocker}`);
    const type = types.pick('site', TRAP_SITE_TYPE, {
      within: { kind: 'point' },
      starter: () => ({ icon: 'trap' }),
    });
    const site =
      proposed.get(sortKey(name)) ??
      ({
        id: 0,
        name,
        position: centreOf(boxOf(shape.geometry)),
        addition: {
          list: 'Trap sites',
          module: 'sites',
          async create(write) {
            const columns = {
              ...nameColumns(name),
              ...shapeColumns(shape.geometry, shape.placement),
            };
            const id = await insertSite(write, {
              ...columns,
              kind: 'point',
              siteTypeId: type.id,
              address: address ?? '',
            });
            await audit(write, {
              entity: 'site',
              id,
              version: 1,
              action: 'imported',
              after: { name },
            });
            return id;
          },
        },
      } satisfies SiteRef);
    proposed.set(sortKey(name), site);
    additions.use(site);
    return site;
  };
}
