import { evidencePacketApi, printMapApi, sprayHistoryApi } from '../../../contract/spray-papers';
import { unique } from '../../../domain/arrays';
import { BASIS_NOTES } from '../../../domain/missions/wording';
import { nameSome } from '../../../domain/text';
import { formatDateTime } from '../../../domain/time';
import { type Caller, handle } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { drawPaperMap } from '../../http/paper-task';
import { currentPlan, readAnalysis } from '../missions/analysis';
import { readSettings } from '../settings/queries';
import { evidencePacket } from './packet';
import { planMap } from './plan-map';
import { answerQuestion, printSprayHistory } from './spray-history';

const SCREEN_POINTS = 560;

async function printMap(
  call: Caller,
  { ids, coverage = true }: { ids: number[]; coverage?: boolean | undefined },
) {
  const given = [];
  for (const id of unique(ids)) {
    const plan = await currentPlan(call, id);
    given.push({ plan, analysis: await readAnalysis(call, plan) });
  }
  const shown = given.map(({ plan, analysis }) => ({ plan, analysis: coverage ? analysis : null }));
  return {
    ...(await planMap(call, shown)),
    title: nameSome(
      given.map(({ plan }) => plan.name),
      3,
    ),
    hasCoverage: given.some(({ analysis }) => analysis),
    notes: unique(shown.flatMap(({ analysis }) => (analysis ? BASIS_NOTES[analysis.basis] : []))),
  };
}

export const sprayPaperEndpoints = [
  handle(printMapApi.get, async (call) => {
    const { map, ...rest } = await printMap(call, call.query);
    return { ...rest, svg: await call.compute(drawPaperMap, { map, width: SCREEN_POINTS }) };
  }),
  handle(printMapApi.pdf, async (call) => {
    const { title, map, notes, tables } = await printMap(call, call.query);
    return paperFile(call, `Map of plan ${call.query.ids.join(' ')}`, {
      title,
      caption: `Treatment plan map, printed ${formatDateTime(call.now, await readSettings(call.db))}`,
      parts: [{ map }, ...notes.map((text) => ({ text })), ...tables],
    });
  }),
  handle(evidencePacketApi.pdf, (call) => evidencePacket(call, call.params.id)),
  handle(sprayHistoryApi.get, (call) => answerQuestion(call, call.query)),
  handle(sprayHistoryApi.pdf, (call) => printSprayHistory(call, call.query)),
];
