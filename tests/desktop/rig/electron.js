// A stand-in for the `electron` module. It keeps the rules of order that Electron documents, serves
// app:// over loopback for a browser to show, and reports to the test that forked it.
import assert from 'node:assert';
import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';

const report = (type, detail) => process.connected && process.send({ type, detail });
const paths = {
  home: homedir(),
  documents: join(homedir(), 'Documents'),
  userData: join(homedir(), 'profile'),
};
const [handlers, notifications, saveAnswers] = [new Map(), [], []];
let [isReady, privileged, window, menu] = [false];

/** Emits an event, and says whether its default was prevented. */
function veto(emitter, name, fields = {}) {
  let isPrevented = false;
  emitter.emit(name, { ...fields, preventDefault: () => (isPrevented = true) });
  return isPrevented;
}

export const app = Object.assign(new EventEmitter(), {
  isPackaged: true,
  getVersion: () => '0.0.0',
  getPath: (name) => paths[name],
  setPath: (name, path) => (paths[name] = path),
  requestSingleInstanceLock: () => !process.env.STAND_IN_IS_SECOND,
  whenReady: () => new Promise(setImmediate).then(() => void (isReady = true)),
  exit: (code = 0) => process.exit(code),
  quit() {
    window?.close();
    if (!veto(app, 'will-quit')) app.exit();
  },
});

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    assert(!isReady && !privileged, 'Schemes are registered once, before ready');
    privileged = schemes;
  },
};

export const session = {
  fromPartition(partition) {
    assert(isReady, 'Sessions exist only once ready');
    const own = {
      partition,
      protocol: { handle: (scheme, handler) => (own[`${scheme}:`] = handler) },
      setPermissionRequestHandler: (handler) => (own.request = handler),
      setPermissionCheckHandler: (handler) => (own.check = handler),
      setSpellCheckerEnabled: () => undefined,
      fetch(url, init) {
        assert.equal(new URL(url).hostname, '127.0.0.1', 'Tests stay on loopback');
        assert(init.cache === 'no-store' && init.credentials === 'omit', 'Chromium keeps nothing');
        return fetch(url, init);
      },
    };
    return own;
  },
};

async function serveOverHttp(handler) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const hasBody = Number(headers['content-length']) > 0;
    const body = hasBody ? Readable.toWeb(incoming) : null;
    const response = await handler(
      new Request(`app://dipper${url}`, { method, headers, body, duplex: 'half' }),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export class BrowserWindow extends EventEmitter {
  constructor(options) {
    super();
    assert(isReady, 'Windows open only once ready');
    Object.assign((window = this), { options, bounds: { x: 0, y: 0 }, isGone: false });
    this.webContents = Object.assign(new EventEmitter(), {
      isDestroyed: this.isDestroyed,
      send: (channel, event) => report('sent', { channel, event }),
      setWindowOpenHandler: (handler) => (this.onOpen = handler),
      print: (printOptions) => report('printed', printOptions),
    });
  }

  isDestroyed = () => this.isGone;
  isMinimized = () => false;
  isMaximized = () => false;
  getNormalBounds = () => ({ width: 800, height: 600, ...this.bounds });
  show = () => report('shown');

  close() {
    if (this.isGone) return;
    this.emit('close');
    this.isGone = true;
  }

  async loadURL(url) {
    const { session: own, ...webPreferences } = this.options.webPreferences;
    const origin = await serveOverHttp(own[new URL(url).protocol]);
    const { partition } = own;
    report('opened', { ...this.options, webPreferences, partition, privileged, url, origin });
  }
}

export class Notification extends EventEmitter {
  static isSupported = () => true;

  constructor(options) {
    super();
    this.show = () => notifications.push(this) && report('notified', options);
  }
}

export const utilityProcess = {
  fork(path, args) {
    assert(isReady, 'Utility processes start only once ready');
    const execArgv = ['--import', new URL('parent-port.js', import.meta.url).href];
    const child = fork(path, args, { execArgv, stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
    report('forked', child.pid);
    return Object.assign(child, { postMessage: (message) => child.send(message) });
  },
};

export const dialog = {
  async showSaveDialog(_, { defaultPath }) {
    report('askedWhere', defaultPath);
    const filePath = saveAnswers.shift() ?? defaultPath;
    return { canceled: filePath === '', filePath };
  },
  showMessageBox: async (options) => report('message', options),
  showErrorBox: (title, content) => console.error(title, content),
};

export const shell = {
  showItemInFolder: (path) => report('revealed', path),
  openExternal: async (url) => report('openedOutside', url),
};

const display = { workArea: { x: 0, y: 0, width: 1920, height: 1080 } };
export const screen = { getAllDisplays: () => [display], getPrimaryDisplay: () => display };
export const nativeTheme = { shouldUseDarkColors: false };
export const ipcMain = { handle: (channel, handler) => handlers.set(channel, handler) };
export const Menu = { buildFromTemplate: (items) => items, setApplicationMenu: (m) => (menu = m) };

/** What a test can do in the place of a person, a page or the system. */
const ACTS = {
  invoke: (channel, senderFrame, input) => handlers.get(channel)({ senderFrame }, input),
  answerSave: (path) => saveAnswers.push(path),
  menu(label) {
    const items = menu.flatMap(({ submenu = [] }) => submenu);
    items.find((item) => item.label === label).click();
  },
  clickNotification: () => notifications.at(-1).emit('click'),
  move: (bounds) => (window.bounds = bounds),
  navigate: (url) => !veto(window.webContents, 'will-navigate', { url }),
  openWindow: (url) => window.onOpen({ url }).action,
  permit(permission, requestingUrl) {
    const { request, check } = window.options.webPreferences.session;
    const asked = new Promise((answer) => request(null, permission, answer, { requestingUrl }));
    return Promise.all([asked, check(null, permission, requestingUrl)]);
  },
  startAgain: () => app.emit('second-instance'),
  closeWindow() {
    window.close();
    app.emit('window-all-closed');
  },
};

process.on('message', async ({ id, act, args }) => report(id, await ACTS[act](...args)));
process.on('disconnect', () => process.exit(1));
