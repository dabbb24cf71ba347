import { DONE } from '../../../contract/core/fields';
import { samplesApi } from '../../../contract/samples';
import { nameSome } from '../../../domain/text';
import { describeFault } from '../../../domain/row-fault';
import { handle } from '../../http/endpoint';
import { uploadEndpoint } from '../../http/upload-endpoints';
import { readHistory } from '../../records/audit';
import { Refusal } from '../../records/refusal';
import { deleteSample, submitSamples } from './operations';
import { labelsOf, submissionSheetOf } from './print';
import { readSample } from './queries';
import { importResults, previewResults } from './result-files';
import { addResults, setTests } from './results';

export const sampleEndpoints = [
  handle(samplesApi.get, ({ db, params }) => readSample(db, params.id)),
  handle(samplesApi.history, ({ db, params }) => readHistory(db, 'sample', params.id)),
  handle(samplesApi.remove, ({ write, params, query }) =>
    write((w) => deleteSample(w, params.id, query.version)).then(() => DONE),
  ),
  handle(samplesApi.submit, ({ write, body }) =>
    write((w) => submitSamples(w, body)).then(() => DONE),
  ),
  handle(samplesApi.labels, (call) => labelsOf(call, call.query.ids)),
  handle(samplesApi.sheet, (call) => submissionSheetOf(call, call.query.ids)),
  handle(samplesApi.setTests, ({ write, params, body }) =>
    write((w) => setTests(w, params.id, body)),
  ),
  handle(samplesApi.addResult, async ({ write, body: { sampleIds, ...test } }) => {
    await write((w) =>
      addResults(
        w,
        sampleIds.map((sampleId) => ({ ...test, value: null, sampleId })),
      ),
    );
    return DONE;
  }),
  uploadEndpoint(samplesApi.upload),
  handle(samplesApi.preview, (call) => previewResults(call, call.body)),
  handle(samplesApi.importResults, async (call) => {
    const preview = await previewResults(call, call.body);
    const { unmapped, faults } = preview;
    if (unmapped.length > 0)
      throw new Refusal('unusable', `Please choose the column for: ${nameSome(unmapped)}.`);
    if (faults[0] && !call.body.skipsFaults)
      throw new Refusal('unusable', `Nothing was entered, because of ${describeFault(faults[0])}.`);
    return call.write((w) => importResults(w, call.body, preview));
  }),
];
