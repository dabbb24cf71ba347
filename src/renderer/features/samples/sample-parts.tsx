import { IconFileImport, IconFileText, IconFlask, IconSend, IconTags } from '@tabler/icons-react';
import { type SampleRow, samplesApi } from '../../../contract/samples';
import { SAMPLE_STATUS_LABELS, type SampleSource } from '../../../domain/rules/samples';
import { download } from '../../api/download';
import { ActionButton } from '../../ui/action-button';
import { labelFilter, PERIOD, useListFilter } from '../../ui/list/common-filters';
import { paths } from '../../ui/paths';
import { SiblingScreens } from '../../ui/sibling-screens';
import { badgeFor } from '../../ui/status';
import { openSameResult, openSubmission } from './sample-dialogs';

/** What the lists of pools, sentinels' samples and dead birds have in common. */

export const SampleBadge = badgeFor(SAMPLE_STATUS_LABELS);

export const LAB_SCREENS = (
  <SiblingScreens
    screens={{
      Pools: paths.pools,
      'Pool map': paths.poolMap,
      'Sentinel flocks': paths.flocks,
      'Sentinel samples': paths.sentinelSamples,
      'Dead birds': paths.deadBirds,
    }}
  />
);

export const SAMPLE_CELLS = {
  name: { width: 110, linkTo: ({ id }: SampleRow) => paths.sample(id) },
  status: { width: 120, render: ({ status }: SampleRow) => <SampleBadge status={status} /> },
  positiveFor: { width: 110 },
};

export const useSampleFilters = () => [
  labelFilter('statuses', 'Result', SAMPLE_STATUS_LABELS),
  ...PERIOD,
  useListFilter('testingLabIds', 'Lab', 'testingLabs', { advanced: true }),
];

export function Dispatch({ samples }: { samples: { id: number }[] }) {
  const ids = samples.map(({ id }) => id);
  const query = { ids: ids.join() };
  return (
    <>
      <ActionButton
        needs={samplesApi.labels}
        icon={IconTags}
        onClick={() => download(samplesApi.labels, { query })}
      >
        Labels
      </ActionButton>
      <ActionButton needs={samplesApi.submit} icon={IconSend} onClick={() => openSubmission(ids)}>
        Send to lab
      </ActionButton>
      <ActionButton
        needs={samplesApi.sheet}
        icon={IconFileText}
        onClick={() => download(samplesApi.sheet, { query })}
      >
        Submission sheet
      </ActionButton>
    </>
  );
}

export const bulkActions = (samples: { id: number }[]) => (
  <>
    <Dispatch samples={samples} />
    <ActionButton
      needs={samplesApi.addResult}
      icon={IconFlask}
      onClick={() => openSameResult(samples.map(({ id }) => id))}
    >
      Enter one result
    </ActionButton>
  </>
);

export const ImportResults = ({ source }: { source: SampleSource }) => (
  <ActionButton
    needs={samplesApi.importResults}
    icon={IconFileImport}
    to={`${paths.labResults}?source=${source}`}
  >
    Import results
  </ActionButton>
);
