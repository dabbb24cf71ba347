import { createHmac } from 'node:crypto';
import { Secret } from 'otpauth';
import { expect } from 'vitest';
import { test } from '../support/district';
import { PASSWORD } from '../support/template';

const OWN = '/users/me/second-factor';
const PLANNERS = 4;

/** RFC 6238, worked out apart from the server's library. */
function codeOf({ services }, secret) {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(Date.parse(services.now()) / 30_000)));
  const mac = createHmac('sha1', Secret.fromBase32(secret).bytes).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

const signInTo =
  (district) =>
  (code?, password = PASSWORD) => {
    district.wait(1);
    const body = { username: 'planner', password, code: code?.() };
    return district.anonymous.post('/sessions', body);
  };

test('once a code has confirmed a key, signing in takes a fresh code', async ({
  district,
  planner,
}) => {
  const [signIn, other] = [signInTo(district), await district.as('planner')];
  await expect(planner.post(OWN, { password: 'wrong' })).rejects.toThrow('not your present');
  const { secret, uri } = await planner.post(OWN, { password: PASSWORD });
  const now = () => codeOf(district, secret);
  expect(uri).toContain(`secret=${secret}`);
  await signIn();
  await expect(planner.post(`${OWN}/confirm`, { code: '000 000' })).rejects.toThrow('wrong');
  await planner.post(`${OWN}/confirm`, { code: now() });
  await expect(other.get(OWN)).rejects.toMatchObject({ status: 401 });
  await expect(planner.post(OWN, { password: PASSWORD })).rejects.toThrow('already');

  const asked = await signIn().catch((error) => error);
  expect([asked.status, asked.needs, asked.enrolment]).toEqual([401, 'code', undefined]);
  await expect(signIn(now, 'not the password')).rejects.not.toHaveProperty('needs');
  await signIn(now);
  const again = { username: 'planner', password: PASSWORD, code: now() };
  await expect(district.anonymous.post('/sessions', again)).rejects.toThrow('has been used');

  await planner.post(`${OWN}/remove`, { password: PASSWORD });
  expect(await signIn()).toHaveProperty('token');
});

test('a group that requires it enrols at sign-in, and a lost phone is reset', async ({
  district,
  admin,
  planner,
}) => {
  const signIn = signInTo(district);
  await admin.put(`/access-groups/${PLANNERS}/second-factor`, { isRequired: true, version: 1 });
  await expect(planner.get(OWN)).rejects.toMatchObject({ status: 401 });
  await expect(signIn(() => '123456')).rejects.toMatchObject({ status: 401 });
  const { enrolment } = await signIn().catch((error) => error);
  const { token, user } = await signIn(() => codeOf(district, enrolment.secret));
  const as = { authorization: `Bearer ${token}` };
  await expect(
    district.anonymous.post(`${OWN}/remove`, { password: PASSWORD }, as),
  ).rejects.toThrow('requires');
  expect(await admin.get(`/users/${user.id}`)).toMatchObject({ hasSecondFactor: true });

  for (let tries = 0; tries < 10; tries++) await signIn(() => '000000').catch(() => undefined);
  await expect(signIn(() => codeOf(district, enrolment.secret))).rejects.toThrow('wrong codes');
  await admin.delete(`/users/${user.id}/second-factor`);
  await expect(district.anonymous.get(OWN, undefined, as)).rejects.toMatchObject({ status: 401 });
  expect((await signIn().catch((error) => error)).enrolment.secret).not.toBe(enrolment.secret);
});
