import { join } from 'node:path';
import { type Connection, type DesktopStatus, serverConnection } from '../contract/desktop';
import { VERSION } from '../server/services/package-files';
import { Workers } from '../server/services/workers';
import { District, type Server, type Workstation } from './district/district';
import { checkHealth } from './district/health';
import { LocalServer } from './district/local-server';
import { Saver } from './export/saver';
import { Tasks } from './export/tasks';
import type { Host } from './host';
import type { Log } from './log';
import { refusal } from './problems';
import { Preferences } from './storage/preferences';
import { Vault } from './storage/vault';

const FOLDERS = { demo: 'demo', local: 'district' };

const nameOf = (connection: Connection) =>
  connection.kind === 'server' ? connection.address : connection.kind;

/** The console's services, and the one district that they are connected to. */
export class Desktop implements Workstation {
  readonly profile: string;
  readonly preferences: Preferences;
  readonly vault: Vault;
  readonly saver: Saver;
  readonly tasks = new Tasks();
  readonly workers = new Workers();
  district: District | null = null;
  #connection: Connection | null = null;
  /** The server that is being switched to. */
  #opening: Server | null = null;

  /** An address that is given, as by `dipper start`, is used for this run and not saved. */
  constructor(
    readonly host: Host,
    readonly log: Log,
    address?: string,
  ) {
    this.profile = host.profile;
    this.preferences = new Preferences(join(host.profile, 'console.json'), log);
    this.vault = new Vault(log);
    this.saver = new Saver(host, this.preferences);
    log.write(`Dipper ${VERSION} started on ${process.platform} ${process.arch}`);
    const given = serverConnection.safeParse({ kind: 'server', address }).data;
    const connection = given ?? this.preferences.values.connection;
    if (connection) this.#adopt(connection, this.#serverOf(connection));
  }

  readonly onStatus = () => this.host.tellPage({ type: 'status', status: this.status() });

  status(): DesktopStatus {
    const { client, recorder, outage = null } = this.district ?? {};
    const server = client?.link.serverVersion ?? VERSION;
    return {
      connection: this.#connection,
      districtFolder: join(this.host.districts, FOLDERS.local),
      hasKeychain: this.vault.hasKeychain,
      outage,
      drafts: {
        waiting: client?.account.current?.store.drafts.waiting.size ?? 0,
        fault: recorder?.fault ?? null,
      },
      requests: this.district?.requests.status ?? { waiting: 0, refused: [] },
      versions: server === VERSION ? null : { console: VERSION, server },
      look: this.preferences.values.look,
    };
  }

  connected(): District {
    if (!this.district) throw refusal('blocked', 'Please choose a district first.');
    return this.district;
  }

  #serverOf(connection: Connection): Server {
    const name = nameOf(connection);
    if (connection.kind === 'server') return { name, origin: () => Promise.resolve(name) };
    const args = [join(this.host.districts, FOLDERS[connection.kind]), connection.kind];
    const local = new LocalServer(this.host.forkServer, args, this.log);
    return { name, origin: local.origin, stop: () => local.stop() };
  }

  #adopt(connection: Connection, server: Server): void {
    this.log.write(`Connecting to ${server.name}`);
    this.#connection = connection;
    this.district = new District(server, this);
    void this.district.greet();
  }

  /** Nothing changes, and nothing is saved, until the new server has answered. */
  async connect(connection: Connection): Promise<void> {
    if (this.#opening) throw refusal('blocked', 'Another district is still being opened.');
    const isCurrent = this.#connection && nameOf(this.#connection) === nameOf(connection);
    // A district's database must not be opened by a second process.
    if (isCurrent && connection.kind !== 'server') return;
    const server = this.#serverOf(connection);
    this.#opening = server;
    try {
      await checkHealth(this.host.fetch, await server.origin());
      await this.district?.close();
    } catch (error) {
      await server.stop?.();
      throw error;
    } finally {
      this.#opening = null;
    }
    this.preferences.set({ connection });
    this.#adopt(connection, server);
  }

  async close(): Promise<void> {
    await Promise.all([this.#opening?.stop?.(), this.district?.close(), this.workers.close()]);
  }
}
