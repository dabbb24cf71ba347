import { IconFeather, IconPlus } from '@tabler/icons-react';
import { useSearchParams } from 'react-router';
import { deadBirdList, deadBirdsApi } from '../../../contract/dead-birds';
import { serviceRequestsApi } from '../../../contract/service-requests';
import { CARCASS_LABELS } from '../../../domain/rules/samples';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { isBird } from '../../ui/form/option-fields';
import { labelFilter, useListFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { idsIn, paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import {
  bulkActions,
  ImportResults,
  LAB_SCREENS,
  SAMPLE_CELLS,
  useSampleFilters,
} from '../samples/sample-parts';
import { BirdScreen } from './bird-screen';

const BirdList = () => (
  <RecordList
    list={deadBirdList}
    notice={LAB_SCREENS}
    filters={[
      ...useSampleFilters(),
      useListFilter('speciesIds', 'Species', 'species', { where: isBird }),
      labelFilter('conditions', 'Condition', CARCASS_LABELS),
    ]}
    actions={
      <>
        <ActionButton primary needs={deadBirdsApi.create} icon={IconPlus} to={paths.addDeadBird}>
          Report a dead bird
        </ActionButton>
        <ImportResults source="carcass" />
      </>
    }
    cells={SAMPLE_CELLS}
    bulk={bulkActions}
    empty={{
      icon: IconFeather,
      title: 'No dead birds yet',
      hint: 'Record each report, whether or not the bird can be tested.',
    }}
  />
);

const SavedBird = () => (
  <WithRecord route={deadBirdsApi.get}>{(bird) => <BirdScreen bird={bird} />}</WithRecord>
);

function NewBird() {
  const [id] = idsIn(useSearchParams()[0].get('serviceRequestId'));
  if (!id) return <BirdScreen />;
  return (
    <WithRecord route={serviceRequestsApi.get} id={id}>
      {(request) => <BirdScreen request={request} />}
    </WithRecord>
  );
}

const { access } = deadBirdsApi.get;

export const deadBirds: Feature = {
  screens: [
    { path: 'surveillance/viewdeadbirds', title: 'Dead birds', access, Component: BirdList },
    {
      path: 'surveillance/adddeadbird',
      title: 'Report a dead bird',
      access: deadBirdsApi.create.access,
      Component: NewBird,
    },
    { path: 'surveillance/editdeadbird/:id', access, Component: SavedBird },
  ],
  lists: [{ list: deadBirdList, linkTo: paths.deadBird }],
};
