import { dispatchApi as api } from '../../../contract/dispatch';
import { isAllowed } from '../../../domain/rights';
import { handle } from '../../http/endpoint';
import { districtDay } from '../settings/queries';
import { listSupervisors, readUser } from '../users/queries';
import { readDesk } from './desk';
import { mailing } from './mailing';
import { nearbyTreatments } from './nearby-treatments';
import { askForReview, assign, reply, setStatus } from './progress';
import { readRequest } from './queries';
import { mailReport, printReport } from './reports';
import { sendDirections } from './staff-mail';
import { readSurroundings } from './surroundings';
import { convert, ignore, merge, restore } from './triage';

export const dispatchEndpoints = [
  handle(api.desk, async ({ db, actor, now }) =>
    readDesk(db, actor.id, await districtDay(db, now)),
  ),
  handle(api.surroundings, ({ db, actor, query }) =>
    readSurroundings(db, query, isAllowed(actor, { module: 'sites', right: 'list' })),
  ),
  handle(api.treatments, async ({ db, params }) =>
    nearbyTreatments(db, await readRequest(db, params.id)),
  ),
  handle(api.supervisors, async ({ db, actor }) => {
    const { managerId } = await readUser(db, actor.id);
    const all = await listSupervisors(db);
    return all.map((user) => ({ ...user, isOwnManager: user.id === managerId }));
  }),
  handle(api.convert, (call) => mailing(call, (w) => convert(w, call.params.id, call.body))),
  handle(api.ignore, ({ write, params, body }) => write((w) => ignore(w, params.id, body))),
  handle(api.merge, (call) => mailing(call, (w) => merge(w, call.params.id, call.body))),
  handle(api.restore, ({ write, params, body }) =>
    write((w) => restore(w, params.id, body.version)),
  ),
  handle(api.askForReview, (call) =>
    mailing(call, (w) => askForReview(w, call.params.id, call.body)),
  ),
  handle(api.setStatus, (call) => mailing(call, (w) => setStatus(w, call.params.id, call.body))),
  handle(api.reply, (call) => mailing(call, (w) => reply(w, call.params.id, call.body.text))),
  handle(api.assign, (call) => mailing(call, (w) => assign(w, call.body))),
  handle(api.sendDirections, (call) =>
    mailing(call, async (w) => ({ delivery: await sendDirections(w, call.body) })),
  ),
  handle(api.report, (call) => printReport(call, call.params.id, call.params.report)),
  handle(api.mailReport, (call) => mailReport(call, call.params.id, call.params.report, call.body)),
];
