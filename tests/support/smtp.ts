import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real mail server on loopback. Set `refusal` to make it turn recipients away. */
export async function openMailServer({ port = 0, ...options } = {}) {
  const box = { received: [], refusal: null, signIns: [] };
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _, done) {
      box.signIns.push({ username, password });
      done(null, { user: username });
    },
    onRcptTo: (_, __, done) =>
      done(box.refusal && Object.assign(new Error('Not now'), { responseCode: box.refusal })),
    onData(stream, _, done) {
      simpleParser(stream).then(({ to, from, subject, text, attachments }) => {
        box.received.push({
          to: to.text,
          from: from.value[0],
          subject,
          text,
          ...(attachments.length > 0 && { attachments }),
          link: /http\S+#\S+/.exec(text)?.[0],
        });
        done();
      }, done);
    },
    ...options,
  });
  // A client that hangs up on the wrong kind of greeting is part of some tests.
  server.on('error', () => undefined);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return Object.assign(box, {
    settings: {
      SMTP_HOST: '127.0.0.1',
      SMTP_PORT: server.server.address().port,
      SMTP_SECURITY: 'none',
      MAIL_FROM: 'office@district.example',
    },
    close: () => new Promise((done) => server.close(done)),
  });
}
