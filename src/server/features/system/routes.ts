import { systemApi } from '../../../contract/system';
import { progressKey } from '../../http/caller';
import { handle } from '../../http/endpoint';
import { lastChangeNumber } from '../../records/changes';
import { VERSION } from '../../services/package-files';
import { streamChanges } from './change-feed';

export const systemEndpoints = [
  handle(systemApi.health, async ({ db }) => {
    await lastChangeNumber(db);
    return { status: 'ok' as const, version: VERSION };
  }),
  handle(systemApi.openApi, ({ request }) => request.server.swagger()),
  handle(systemApi.changes, (call) => streamChanges(call, call.query.since)),
  handle(
    systemApi.task,
    ({ services, actor, params }) => services.progress.get(progressKey(actor, params.name)) ?? null,
  ),
];
