import type { Page } from '../src/contract/core/list';
import type { Parcel } from '../src/contract/parcels';
import type { NearbySite } from '../src/contract/site-map';
import type { SiteRecordRow } from '../src/contract/site-records';
import { at } from '../src/domain/arrays';
import { boxOf, centreOf } from '../src/domain/geometry/box';
import { round } from '../src/domain/units';
import { ENDPOINTS } from '../src/server/endpoints';
import { type DemoServer, serveDemo } from './demo-server';
import { median } from './race';
import { raceSurveillance } from './surveillance';

/** How much longer the everyday reads take on the large demo than on the small one. */

const [WARM_UPS, RUNS, TARGET] = [5, 31, 2];
const FOUND = 100;
/** A page is only like another if both are full, so every list is asked for what the small one has. */
const PAGE = 400;
/** Lists that are always of one record. */
const NEEDED: Record<string, string> = { '/stock-card-entries': 'itemId=1' };

async function searchesOf({ read }: DemoServer): Promise<Record<string, string>> {
  const nearby = '/nearby-sites?longitude=-81.405&latitude=26.403&radiusMetres=';
  const near = await read<Page<NearbySite>>(`${nearby}2000`);
  const { id } = at(near.items, FOUND - 1);
  const sites = await read<Page<SiteRecordRow>>('/sites?sort=id&pageSize=2000');
  const { xref } = sites.items.find((site) => site.xref) ?? {};
  const { vectorSurvCode } = sites.items.find((site) => site.vectorSurvCode) ?? {};
  const parcel = await read<Parcel>('/parcels/1000');
  const [longitude, latitude] = centreOf(boxOf(parcel.geometry));
  if (!xref || !vectorSurvCode) throw new Error('The demo has no site codes to search for.');
  return {
    'Quick search by id': `/sites/matches?siteIds=${id}`,
    'Quick search by XRef': `/sites/matches?xref=${xref}`,
    'Quick search by VectorSurv code': `/sites/matches?vectorSurvCode=${vectorSurvCode}`,
    'Quick search, going to the site': `/layers/sites?ids=${id}`,
    'Parcel by a click': `/parcels/at?longitude=${longitude}&latitude=${latitude}`,
    'Quick search by APN': `/parcels?apn=${parcel.apn}`,
    'Address type-ahead, from the number': '/addresses?search=120',
    'Address type-ahead, from the street': '/addresses?search=palmetto',
    'Address type-ahead, from two words': '/addresses?search=magnolia+sabal',
    [`Proximity search that finds ${FOUND}`]:
      nearby + String(at(near.items, FOUND - 1).distanceMetres),
  };
}

async function firstPagesOf({ read }: DemoServer): Promise<Record<string, string>> {
  const pages: Record<string, string> = {};
  const lists = ENDPOINTS.flatMap(({ listing }) => listing?.list.path ?? []);
  // As their screens ask for them, too.
  const asked = [
    ...lists.map((path) => `${path}?${NEEDED[path] ?? ''}`),
    '/sites?kind=point&active=true',
    '/blocks?active=true',
  ];
  for (const path of asked) {
    const { total } = await read<Page<unknown>>(path);
    pages[`First page of ${path.replace(/\?$/, '')}`] =
      `${path}&pageSize=${Math.max(1, Math.min(PAGE, total))}`;
  }
  return pages;
}

async function milliseconds({ call }: DemoServer, path: string): Promise<number> {
  const start = performance.now();
  await (await call(path)).arrayBuffer();
  return performance.now() - start;
}

const [small, large] = [await serveDemo('small'), await serveDemo('large')];
try {
  const surveillance = await raceSurveillance(large);
  const pages = await firstPagesOf(small);
  const onLarge = { ...(await searchesOf(large)), ...pages };
  const ratios: Record<string, number> = {};
  for (const [title, path] of Object.entries({ ...(await searchesOf(small)), ...pages })) {
    const runs: [number, number][] = [];
    for (let run = 0; run < WARM_UPS + RUNS; run++)
      runs.push([
        await milliseconds(small, path),
        await milliseconds(large, onLarge[title] ?? path),
      ]);
    const [few, many] = [0, 1].map((side) =>
      median(runs.slice(WARM_UPS).map((run) => at(run, side))),
    ) as [number, number];
    ratios[title] = round(many / few, 2);
    console.log(
      `${title}: small ${few.toFixed(1)} ms, large ${many.toFixed(1)} ms, ${ratios[title]}× (at most ${TARGET}×)`,
    );
    if (many / few > TARGET) process.exitCode = 1;
  }
  const worst = (start: string) =>
    Math.max(
      ...Object.entries(ratios).map(([title, ratio]) => (title.startsWith(start) ? ratio : 0)),
    );
  console.log(
    JSON.stringify({
      quickSearch: worst('Quick'),
      parcel: worst('Parcel'),
      address: worst('Address'),
      proximity: worst('Proximity'),
      firstPage: worst('First'),
      surveillance,
    }),
  );
} finally {
  await Promise.all([small.stop(), large.stop()]);
}
