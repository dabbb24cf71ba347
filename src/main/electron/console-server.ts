// The utility process that keeps a district on this computer. Its arguments are the district's
// folder, and "demo" or "local".
import { demoDistrict } from '../../demo/demo-district';
import { messageOf } from '../../domain/input-error';
import { isOffline } from '../../server/services/outside';
import { startServer } from '../../server/start';
import type { ServerReport } from '../host';

const [data = '', kind] = process.argv.slice(-2);
const report = (message: ServerReport) => process.parentPort.postMessage(message);

// Here a rejection would only warn. Ending lets the console start a sound process instead.
process.on('unhandledRejection', (error) => {
  console.error(error);
  process.exit(1);
});

const starting = startServer({
  data,
  host: '127.0.0.1',
  port: 0,
  offline: isOffline(),
  demo: demoDistrict,
  wantsDemo: kind === 'demo',
});
starting.then(
  ({ url }) => report({ url }),
  (error: unknown) => report({ failure: messageOf(error) }),
);

// The only message is "stop".
process.parentPort.on('message', () => {
  void starting.then((server) => server.close()).finally(() => process.exit(0));
});
