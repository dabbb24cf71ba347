import type { DesktopEvent } from '../../contract/bridge';
import { ENTITIES, type Entity } from '../../contract/core/entities';
import type { Outage } from '../../contract/desktop';
import { sessionsApi } from '../../contract/sessions';
import { DraftRecorder } from '../export/draft-recorder';
import { Exporter, type ExportTools } from '../export/exporter';
import type { Host } from '../host';
import type { Keeping } from '../storage/user-store';
import { Account } from './account';
import { Client } from './client';
import { followChanges } from './feed';
import { Gateway } from './gateway';
import { Keeper } from './keeper';
import { Link } from './link';
import { watchQueues } from './notices';
import { RequestSender } from './request-sender';
import { tileHosts } from './tile-hosts';

export interface Workstation extends Keeping, ExportTools {
  host: Host;
  onStatus: () => void;
}

export interface Server {
  /** What its token and caches are filed under. */
  name: string;
  origin: () => Promise<string>;
  stop?: () => Promise<void>;
}

/** The console's dealings with one server. */
export class District {
  readonly client: Client;
  readonly gateway: Gateway;
  readonly exporter: Exporter;
  readonly recorder: DraftRecorder;
  readonly requests: RequestSender;
  #oldestShown: string | null = null;
  #following = new AbortController();
  #catchUp = (): void => undefined;

  constructor(
    private readonly server: Server,
    private readonly station: Workstation,
  ) {
    const { host, tasks, onStatus, log } = station;
    const link = new Link(server.origin, host.fetch, () => this.#onReach());
    const account = new Account(server.name, station, link, () => this.#onAccount());
    this.client = new Client(link, account);
    this.recorder = new DraftRecorder(this.client, (recorded) => {
      onStatus();
      if (recorded.fileNames.length > 0) this.#tell({ type: 'draftsRecorded', ...recorded });
    });
    this.requests = new RequestSender(this.client, (ids) => {
      onStatus();
      if (ids.length > 0) this.#tell({ type: 'requestsSent', ids });
    });
    this.exporter = new Exporter(this.client, station, () => void this.recorder.recordAll());
    this.gateway = new Gateway({
      client: this.client,
      tasks,
      previewOffline: (subject) => this.exporter.previewOffline(subject),
      takeRequest: (call) => this.requests.take(call),
      signOut: () =>
        Promise.all([this.recorder.recordAll(), this.requests.sendAll()]).then(() => account.end()),
      onShownOld: (asOf) => {
        if (this.#oldestShown && this.#oldestShown <= asOf) return;
        this.#oldestShown = asOf;
        onStatus();
      },
      onLayerOutdated: () => this.#tell({ type: 'layers' }),
    });
    account.resume().catch((error: unknown) => log.write('The sign-in was not resumed', error));
  }

  #tell(event: DesktopEvent): void {
    this.station.host.tellPage(event);
  }

  get outage(): Outage | null {
    const { fault, lastContact } = this.client.link;
    if (!fault) return null;
    return {
      cause: fault,
      lastContact: lastContact ?? this.client.kept(sessionsApi.current.path)?.asOf ?? null,
      oldestShown: this.#oldestShown,
    };
  }

  #onReach(): void {
    const { link, account } = this.client;
    this.station.log.write(link.fault ?? 'The server can be reached again');
    this.#oldestShown = null;
    this.station.onStatus();
    // An export's preview turns into a draft's, and back. Everything else catches up afterwards.
    const entities = link.fault ? ['plan' as const] : (Object.keys(ENTITIES) as Entity[]);
    this.#tell({ type: 'changes', entities });
    if (link.fault) return;
    void account.revokeRetired();
    this.#catchUp();
  }

  #onAccount(): void {
    const { client, station } = this;
    const signIn = client.account.current;
    this.#following.abort();
    this.gateway.layers.clear();
    this.#catchUp = () => undefined;
    station.onStatus();
    if (!signIn) return;
    const { signal } = (this.#following = new AbortController());
    const keeper = new Keeper(client, this.gateway.layers, signal);
    const lookAtQueues = watchQueues(client, station.host.notify);
    this.#catchUp = () => {
      keeper.refreshAll();
      lookAtQueues();
      void tileHosts(client);
      void this.recorder.recordAll();
      void this.requests.sendAll();
    };
    this.#catchUp();
    void followChanges(client, signIn, signal, (entities) => {
      this.#tell({ type: 'changes', entities });
      keeper.refresh(entities);
      lookAtQueues(entities);
    });
  }

  /** Finds out whether the server is there, and settles any sign-out that it has not heard of. */
  async greet(): Promise<void> {
    const { link, account } = this.client;
    if (await link.probe()) await account.revokeRetired();
    this.station.onStatus();
  }

  async close(): Promise<void> {
    this.client.link.close();
    await this.client.account.close();
    await this.server.stop?.();
  }
}
