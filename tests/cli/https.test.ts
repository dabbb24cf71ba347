import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { dipper, scratch, serving } from '../support/command';

const hasOpenSsl = !spawnSync('openssl', ['version']).error;

test.runIf(hasOpenSsl)('it serves HTTPS, and logs calls without their secrets', async () => {
  const { path, remove } = scratch();
  onTestFinished(remove);
  const [cert, key] = [path('cert.pem'), path('key.pem')];
  spawnSync('openssl', [
    ...['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=dipper'],
    ...['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', cert],
  ]);
  const flags = ['serve', '--data', path('data'), '--log-calls', '--tls-cert', cert];
  expect(dipper(flags).stderr).toContain('needs both');
  expect(dipper([...flags, '--tls-key', cert]).stderr).toContain(
    'not a PEM certificate and its key',
  );

  const server = await serving([...flags, '--tls-key', key]);
  onTestFinished(server.stop);
  const options = { ca: readFileSync(cert), headers: { authorization: 'Bearer hush' } };
  const { headers } = await new Promise((done, fail) => {
    const address = `${server.url}/api/v1/public/service-requests/hush?name=hush`;
    get(address, options, (answer) => done(answer.resume())).on('error', fail);
  });
  expect(headers['strict-transport-security']).toContain('max-age=');
  await expect.poll(server.output).toContain('"route":"/api/v1/public/service-requests/:token"');
  expect(server.output()).not.toContain('hush');
});
