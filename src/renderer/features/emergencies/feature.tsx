import { IconPlus, IconUrgent } from '@tabler/icons-react';
import { emergenciesApi as api, emergencyList } from '../../../contract/emergencies';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { DeclareEmergency, EmergencyPage } from './emergency-screens';

function EmergencyList() {
  return (
    <RecordList
      list={emergencyList}
      filters={[]}
      cells={{ name: { linkTo: ({ id }) => paths.emergency(id) } }}
      actions={
        <ActionButton primary needs={api.create} icon={IconPlus} to={paths.emergency('new')}>
          Record an emergency
        </ActionButton>
      }
      empty={{
        icon: IconUrgent,
        title: 'No emergency has been declared',
        hint: 'When a health authority declares one, a supervisor records it here to shorten notice.',
      }}
    />
  );
}

const SavedEmergency = () => (
  <WithRecord route={api.get}>{(emergency) => <EmergencyPage emergency={emergency} />}</WithRecord>
);

const [{ access }, path] = [api.get, 'treatmentplan/emergencies'];

export const emergencies: Feature = {
  screens: [
    { path, access, Component: EmergencyList },
    {
      path: `${path}/new`,
      title: 'Record an emergency',
      access: api.create.access,
      Component: DeclareEmergency,
    },
    { path: `${path}/:id`, access, Component: SavedEmergency },
  ],
  lists: [{ list: emergencyList, entity: 'healthEmergency', linkTo: paths.emergency }],
  menu: [
    { label: 'Emergencies', icon: IconUrgent, to: paths.emergencies, section: 'Treatment', access },
  ],
};
