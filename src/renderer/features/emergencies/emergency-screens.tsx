import { Badge, Switch, TextInput } from '@mantine/core';
import { useMemo } from 'react';
import { useNavigate } from 'react-router';
import {
  emergenciesApi as api,
  type Emergency,
  emergencyInput,
} from '../../../contract/emergencies';
import { zonesApi } from '../../../contract/zones';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useFeatures } from '../../api/layer-cache';
import { highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { SketchToolbar } from '../../map/sketch/sketch-controls';
import { useSketch } from '../../map/sketch/use-sketch';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { Facts } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { IdsField, namesOf } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { Page, Scroll, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

const PARENT = { label: 'Public-health emergencies', to: paths.emergencies };

export function DeclareEmergency() {
  const [send, navigate, zones] = [useSend(), useNavigate(), useFeatures(zonesApi.layer)];
  const form = useRecordForm({
    draft: 'emergency',
    initial: {
      name: '',
      authority: '',
      zoneIds: [] as number[],
      geometry: null as MultiPolygon | null,
      startsOn: useDates().today(),
      expiresOn: null,
      noticeHours: null,
      suspendsOptOuts: false,
    },
    schema: emergencyInput,
    save: (body, options) =>
      send(
        api.create,
        { body: { ...body, ...(body.zoneIds.length > 0 && { geometry: null }) } },
        options,
      ),
    onSaved({ id }) {
      toastSuccess('The emergency is recorded');
      void navigate(paths.emergency(id), { replace: true });
    },
  });
  const { zoneIds, geometry } = form.values;
  const isDrawn = zoneIds.length === 0;
  const sketch = useSketch<MultiPolygon>(
    'MultiPolygon',
    geometry,
    (drawn) => form.set({ geometry: drawn }),
    !isDrawn,
  );
  const chosen = useMemo(
    () =>
      highlight(
        'zones',
        zones.filter(({ id }) => zoneIds.includes(id)),
      ),
    [zones, zoneIds],
  );
  const map = (
    <SideMap focus={null} layers={chosen} tool={isDrawn ? sketch.tool : {}}>
      {isDrawn && <SketchToolbar sketch={sketch} noun="area" />}
    </SideMap>
  );
  return (
    <Page title="Record an emergency" parent={PARENT}>
      <Split map={map}>
        <PageForm
          form={form}
          cancelTo={paths.emergencies}
          blocker={isDrawn ? sketch.blocker : null}
        >
          <TextInput label="Name" withAsterisk {...form.field('name')} />
          <TextInput
            label="Declared by"
            withAsterisk
            description="The authority, and its order number. Notices name it."
            {...form.field('authority')}
          />
          <IdsField
            label="Zones"
            description="Or leave this empty, and draw the area."
            records={namesOf(zones)}
            {...form.field('zoneIds')}
          />
          <Pair>
            <DayField label="From" withAsterisk {...form.field('startsOn')} />
            <DayField label="Until" withAsterisk {...form.field('expiresOn')} />
            <NumberField
              label="Notice shortened to"
              unit="h"
              withAsterisk
              {...form.field('noticeHours')}
            />
          </Pair>
          <Switch
            label="Suspend courtesy opt-outs"
            description="They are no longer cut from plans on these dates. Each must still be told."
            {...form.field('suspendsOptOuts', { type: 'checkbox' })}
          />
        </PageForm>
      </Split>
    </Page>
  );
}

export function EmergencyPage({ emergency }: { emergency: Emergency }) {
  const [send, { day, dateTime, today }] = [useSend(), useDates()];
  const { id, version, endedAt, geometry } = emergency;
  const isOver = endedAt !== null || emergency.expiresOn < today();
  async function end() {
    const message =
      'End this emergency now? Usual notice and every opt-out hold again, and files that ignore one become stale.';
    if (await confirm({ message, destroy: 'End it' }))
      await send(api.end, { params: { id }, body: { version } });
  }
  const layers = useMemo(() => highlight('area', geometry), [geometry]);
  return (
    <Page
      name={emergency.name}
      parent={PARENT}
      badges={<Badge color={isOver ? 'gray' : 'red'}>{isOver ? 'Over' : 'Declared'}</Badge>}
      actions={
        !isOver && (
          <ActionButton needs={api.end} onClick={end}>
            End now
          </ActionButton>
        )
      }
    >
      <Split map={<SideMap focus={geometry} layers={layers} />}>
        <WithHistory route={api.history} id={id}>
          <Scroll>
            <Facts
              items={{
                'Declared by': emergency.authority,
                Area: emergency.areaName,
                From: day(emergency.startsOn),
                Until: day(emergency.expiresOn),
                'Ended early': endedAt && dateTime(endedAt),
                Notice: count(emergency.noticeHours, 'hour'),
                'Courtesy opt-outs': emergency.suspendsOptOuts ? 'Suspended' : 'Kept',
                'Recorded by': `${emergency.createdBy}, ${dateTime(emergency.createdAt)}`,
              }}
            />
          </Scroll>
        </WithHistory>
      </Split>
    </Page>
  );
}
