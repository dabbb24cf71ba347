import { activitiesApi } from '../../../contract/activities';
import { handle } from '../../http/endpoint';
import { closeActivity, startActivity } from './operations';
import { runningActivity } from './queries';

export const activityEndpoints = [
  handle(activitiesApi.current, ({ db, actor }) => runningActivity(db, actor.id)),
  handle(activitiesApi.start, ({ write, body }) => write((w) => startActivity(w, body))),
  handle(activitiesApi.close, ({ write, params }) => write((w) => closeActivity(w, params.id))),
];
