import { setTimeout as sleep } from 'node:timers/promises';
import { basemapApi } from '../../contract/basemap';
import { blocksApi } from '../../contract/blocks';
import type { Entity } from '../../contract/core/entities';
import type { Answer, Route } from '../../contract/core/route';
import { exportsApi } from '../../contract/exports';
import { formsApi } from '../../contract/forms';
import { lookupsApi } from '../../contract/lookups';
import { MASTERS } from '../../contract/masters';
import { overlaysApi } from '../../contract/overlays';
import { planList, plansApi } from '../../contract/plans';
import { routesApi } from '../../contract/routes';
import { sessionsApi } from '../../contract/sessions';
import { setupApi } from '../../contract/setup';
import { usersApi } from '../../contract/users';
import { zonesApi } from '../../contract/zones';
import { OPEN_PLAN_STATUSES } from '../../domain/rules/plans';
import { keptSourcePath } from '../export/sources';
import { type Client, IN_BACKGROUND } from './client';
import { parseBody } from './reply';

const ROUND_MILLISECONDS = 10 * 60_000;
const QUIET_MILLISECONDS = 1000;
const MOST_PLANS = 100;
const OPEN_PLANS = `${planList.path}?statuses=${OPEN_PLAN_STATUSES.join()}&pageSize=${MOST_PLANS}`;

/** Fetched again as soon as they change. */
const FOLLOWED: Route[] = [
  sessionsApi.current,
  setupApi.state,
  lookupsApi.get,
  formsApi.requestCards,
  usersApi.options,
  overlaysApi.layer,
  ...Object.values(MASTERS).map(({ options }) => options),
];

/** Larger, so fetched only by the round, along with any other layer that the page has shown. */
const LAYERS = [
  basemapApi.streets.path,
  ...[basemapApi, zonesApi, blocksApi, routesApi, plansApi].map((api) => api.layer.path),
];

const planPath = (id: number) => plansApi.get.path.replace(':id', String(id));

/** Keeps what will be needed in an outage, whether or not anyone has looked at it. */
export class Keeper {
  #changed = new Set<Entity>();
  #isRoundDue = true;
  #isWorking = false;

  constructor(
    private readonly client: Client,
    private readonly shownLayers: ReadonlySet<string>,
    private readonly ended: AbortSignal,
  ) {
    const timer = setInterval(() => this.refreshAll(), ROUND_MILLISECONDS);
    ended.addEventListener('abort', () => clearInterval(timer));
  }

  refreshAll(): void {
    this.#isRoundDue = true;
    void this.#work();
  }

  refresh(entities: Entity[]): void {
    for (const entity of entities) this.#changed.add(entity);
    void this.#work();
  }

  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      while (this.#isRoundDue || this.#changed.size > 0) {
        // What someone is waiting for goes first.
        do await sleep(QUIET_MILLISECONDS, null, { signal: this.ended });
        while (this.client.link.callsUnderWay > 0);
        const [isRound, changed] = [this.#isRoundDue, this.#changed];
        [this.#isRoundDue, this.#changed] = [false, new Set()];
        const isDue = ({ reads = [] }: Route) => isRound || reads.some((one) => changed.has(one));
        if (isDue(exportsApi.source)) await this.#keepPlans();
        for (const { path } of FOLLOWED.filter(isDue)) await this.#keep(path);
        if (!isRound) continue;
        const whole = [...this.shownLayers].filter((path) => !path.includes('?'));
        for (const path of new Set([...LAYERS, ...whole])) await this.#keep(path);
      }
    } catch {
      // The server has gone or the sign-in has ended. A whole round follows the return of either.
    } finally {
      this.#isWorking = false;
    }
  }

  #keep(path: string) {
    this.ended.throwIfAborted();
    return this.client.revalidate({ method: 'GET', path, headers: IN_BACKGROUND });
  }

  async #keepPlans(): Promise<void> {
    const idsIn = (page: Parameters<typeof parseBody>[0] | null) =>
      page ? (parseBody(page) as Answer<typeof planList.page>).items.map(({ id }) => id) : [];
    const before = idsIn(this.client.kept(OPEN_PLANS));
    const reply = await this.#keep(OPEN_PLANS);
    if (reply.status !== 200) return;
    const open = idsIn(reply);
    // A plan that has been completed or cancelled must not be flown from an old copy.
    for (const id of before.filter((known) => !open.includes(known))) {
      for (const key of [keptSourcePath(id), planPath(id)])
        this.client.account.current?.store.cacheFor(key)?.remove(key);
    }
    for (const id of open) await this.#keep(keptSourcePath(id));
    for (const id of open) await this.#keep(planPath(id));
  }
}
