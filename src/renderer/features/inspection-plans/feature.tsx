import { Checkbox, TextInput } from '@mantine/core';
import { IconHomeCheck } from '@tabler/icons-react';
import { useState } from 'react';
import { useParams } from 'react-router';
import {
  inspectionParcelList,
  inspectionParcelsApi,
  inspectionPlanList,
  inspectionPlansApi as api,
  propertyAccessApi,
  propertyAccessList,
} from '../../../contract/inspection-plans';
import type { MultiPolygon } from '../../../domain/geometry/types';
import {
  ENTRY_LABELS,
  OPEN_INSPECTION_STATUSES,
  wasInspected,
} from '../../../domain/rules/inspection-plans';
import { showsParcels as enabled } from '../../../domain/rules/parcels';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import { DrawMode } from '../../map/sketch/draw-mode';
import { useSketch } from '../../map/sketch/use-sketch';
import type { Feature } from '../../shell/feature';
import { Facts, RelatedRow } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { Pair } from '../../ui/form/pair';
import { idsIn, paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { WithRecord } from '../../ui/with-record';
import type { FieldsProps } from '../operations/operation-form';
import { operationScreens } from '../operations/operation-screens';
import { propertyFacts } from '../parcels/parcel-details';
import { LAYERS } from './layers';
import { PlanEditor } from './plan-editor';
import { AccessHistory, PlanGrid, PlanList } from './plan-lists';

function AccessFields({ form: { field, values, set } }: FieldsProps<typeof propertyAccessApi>) {
  const id = values.inspectionParcelId;
  const parcel = useApi(inspectionParcelsApi.get, id ? { params: { id } } : null).current;
  return (
    <>
      {parcel && <Facts items={propertyFacts(parcel)} />}
      <Pair>
        <ChoiceField
          label="Entry"
          withAsterisk
          labels={ENTRY_LABELS}
          {...field('entry')}
          value={values.entry}
          onChange={(entry) =>
            set({ entry, ...(wasInspected(entry) ? { reason: '' } : { foundBreeding: false }) })
          }
        />
        <DayField
          label="Return on"
          description="If someone is to come back."
          {...field('returnOn')}
        />
      </Pair>
      {wasInspected(values.entry) ? (
        <Checkbox label="Breeding was found" {...field('foundBreeding', { type: 'checkbox' })} />
      ) : (
        <TextInput label="Reason" {...field('reason')} />
      )}
    </>
  );
}

const accessScreens = operationScreens({
  api: propertyAccessApi,
  Fields: AccessFields,
  useStart: () => ({ inspectionParcelId: idsIn(useParams().parcelId ?? null)[0] ?? null }),
}).map((screen) => ({
  ...screen,
  path: screen.path.replace(/:siteId.*/, ':planId/:parcelId/:requestId/:activityId'),
}));

function DrawArea() {
  const [geometry, setGeometry] = useState<MultiPolygon | null>(null);
  return (
    <DrawMode
      noun="area"
      title="Create Inspection Plan"
      sketch={useSketch('MultiPolygon', geometry, setGeometry)}
      next={{ to: paths.addInspectionPlan, brought: { geometry } }}
    />
  );
}

function MyPlans() {
  const mine = {
    memberIds: String(useSession().user.id),
    statuses: OPEN_INSPECTION_STATUSES.join(),
  };
  const query = useApi(inspectionPlanList.page, { query: mine });
  return query.data?.total ? (
    <TodayCard title="My parcel inspections" query={query} total={({ total }) => total} empty="">
      {({ items }) =>
        items.map(({ id, name, inspectedCount, parcelCount }) => (
          <RelatedRow key={id} name={name} to={paths.inspectionPlan(id)}>
            {inspectedCount} of {parcelCount}
          </RelatedRow>
        ))
      }
    </TodayCard>
  ) : null;
}

const Grid = () => <WithRecord route={api.get}>{(plan) => <PlanGrid plan={plan} />}</WithRecord>;
const Edit = () => <WithRecord route={api.get}>{(plan) => <PlanEditor plan={plan} />}</WithRecord>;
const Visits = () => (
  <WithRecord route={inspectionParcelsApi.get}>
    {(parcel) => <AccessHistory parcel={parcel} />}
  </WithRecord>
);

const seeing = { access: api.get.access, enabled };
const adding = { access: api.create.access, enabled };

export const inspectionPlans: Feature = {
  screens: [
    { path: 'surveillance/viewpip', ...seeing, Component: PlanList },
    { path: 'surveillance/viewpip/:id', ...seeing, Component: Grid },
    { path: 'surveillance/addpip', title: 'Add inspection plan', ...adding, Component: PlanEditor },
    { path: 'surveillance/editpip/:id', ...seeing, Component: Edit },
    { path: 'activity/listpropertyaccess/:id', ...seeing, Component: Visits },
    ...accessScreens,
  ],
  lists: [
    { list: inspectionPlanList, entity: 'inspectionPlan', linkTo: paths.inspectionPlan },
    { list: inspectionParcelList },
    { list: propertyAccessList },
  ],
  menu: [
    {
      label: 'Parcel inspections',
      icon: IconHomeCheck,
      to: paths.inspectionPlans,
      section: 'Field work',
      ...seeing,
    },
  ],
  today: [{ id: 'inspectionPlans', section: 'mine', ...seeing, Card: MyPlans }],
  layers: LAYERS,
  modes: [
    {
      id: 'inspectionPlan',
      title: 'Create Inspection Plan',
      icon: IconHomeCheck,
      ...adding,
      browse: { label: 'Browse', to: paths.inspectionPlans },
      Panel: DrawArea,
    },
  ],
};
