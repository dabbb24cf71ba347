import { DONE } from '../../../contract/core/fields';
import { sprayNoticesApi as api } from '../../../contract/spray-notices';
import { handle } from '../../http/endpoint';
import { printCallSheet } from './call-sheet';
import { recordCall, sendSprayNotice } from './operations';
import { standingOf } from './queries';

export const sprayNoticeEndpoints = [
  handle(api.standing, ({ db, params, now }) => standingOf(db, params.id, now)),
  handle(api.send, ({ write, params, body }) => write((w) => sendSprayNotice(w, params.id, body))),
  handle(api.callSheet, (call) => printCallSheet(call, call.params.id)),
  handle(api.recordCall, async ({ write, params, body }) => {
    await write((w) => recordCall(w, params.id, body.outcome));
    return DONE;
  }),
];
