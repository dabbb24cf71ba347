import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../domain/input-error';
import type { Host, ServerProcess } from '../host';
import type { Log } from '../log';

const FIRST_WAIT_MILLISECONDS = 500;
const LONGEST_WAIT_MILLISECONDS = 30_000;
/** Longer than the server gives the calls that it is still answering. */
const GRACE_MILLISECONDS = 6000;

/** A district's server in a process of its own, on loopback. It is started again if it dies. */
export class LocalServer {
  #origin: Promise<string>;
  #running: { child: ServerProcess; exited: Promise<unknown> } | undefined;
  #restart: NodeJS.Timeout | undefined;
  #wait = FIRST_WAIT_MILLISECONDS;
  #isStopping = false;

  constructor(
    private readonly fork: Host['forkServer'],
    private readonly args: string[],
    private readonly log: Log,
  ) {
    this.#origin = this.#start();
  }

  /** Waits while the server starts. Its port differs each time, so this is asked for each call. */
  readonly origin = () => this.#origin;

  #start(): Promise<string> {
    const child = this.fork(this.args);
    const startedAt = Date.now();
    let failure = "This computer's district server has stopped.";
    child.stderr?.on('data', (text) => this.log.write(`Server: ${String(text).trimEnd()}`));
    const exited = new Promise<number>((resolve) => child.once('exit', resolve));
    this.#running = { child, exited };
    const origin = new Promise<string>((resolve, reject) => {
      child.once('message', (report) => {
        if ('url' in report) return resolve(report.url);
        failure = report.failure;
        child.kill();
      });
      void exited.then((code) => {
        this.#running = undefined;
        const error = new InputError(failure);
        reject(error);
        // Another program may take the port, so the token must not go there any more.
        this.#origin = Promise.reject(error);
        this.#origin.catch(() => undefined);
        if (this.#isStopping) return;
        this.log.write(`The server ended with code ${code}, and will be started again. ${failure}`);
        if (Date.now() - startedAt > LONGEST_WAIT_MILLISECONDS)
          this.#wait = FIRST_WAIT_MILLISECONDS;
        this.#restart = setTimeout(() => void (this.#origin = this.#start()), this.#wait);
        this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT_MILLISECONDS);
      });
    });
    origin.catch(() => undefined);
    return origin;
  }

  /** Asks first, so that the database is closed cleanly. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    clearTimeout(this.#restart);
    if (!this.#running) return;
    const { child, exited } = this.#running;
    child.postMessage('stop');
    const hasEnded = () =>
      Promise.race([exited.then(() => true), sleep(GRACE_MILLISECONDS, false, { ref: false })]);
    if (await hasEnded()) return;
    child.kill();
    await hasEnded();
  }
}
