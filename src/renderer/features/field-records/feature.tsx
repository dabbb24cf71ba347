import { Checkbox, TextInput } from '@mantine/core';
import {
  impoundmentsApi,
  landingRatesApi,
  rainCollectionsApi,
  samplePickupsApi,
  siteVisitsApi,
  trapSiteConditionsApi,
} from '../../../contract/field-records';
import { COVER_LABELS, PUMP_ACTION_LABELS } from '../../../domain/rules/inspections';
import { formatNumber } from '../../../domain/units';
import { useSettings } from '../../api/session';
import type { Feature } from '../../shell/feature';
import { ChoiceField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import type { FieldsProps } from '../operations/operation-form';
import { operationScreens } from '../operations/operation-screens';
import { WeatherFields } from '../operations/weather-fields';

const TICK = { type: 'checkbox' } as const;

const VisitFields = ({ form: { field } }: FieldsProps<typeof siteVisitsApi>) => (
  <Pair>
    <OptionField
      label="What was found"
      withAsterisk
      list="siteVisitTypes"
      {...field('siteVisitTypeId')}
    />
    <OptionField label="Problem" list="issueTypes" placeholder="None" {...field('issueTypeId')} />
    <Checkbox label="Fish are present" {...field('hasFish', TICK)} />
    <Checkbox label="Request fish" {...field('requestsFish', TICK)} />
  </Pair>
);

function LandingFields({ form: { field, values } }: FieldsProps<typeof landingRatesApi>) {
  const { landings, minutes } = values;
  const average = minutes && landings !== null && `${formatNumber(landings / minutes, 1)} a minute`;
  return (
    <Pair>
      <NumberField
        label="Mosquitoes that landed"
        withAsterisk
        description={average}
        {...field('landings')}
      />
      <NumberField label="Counted for" withAsterisk unit="min" {...field('minutes')} />
      <WeatherFields field={field} />
      <OptionField
        label="Main species"
        withAsterisk={useSettings().LANDING_RATE_VALIDATION && landings !== 0}
        list="species"
        where={({ parent }) => parent === 'mosquito'}
        {...field('speciesId')}
      />
    </Pair>
  );
}

const RainFields = ({ form: { field } }: FieldsProps<typeof rainCollectionsApi>) => (
  <>
    <Pair>
      <NumberField
        label="Rain"
        withAsterisk
        unit="in"
        description="Since the gauge was last emptied."
        {...field('inches')}
      />
    </Pair>
    <Checkbox label="The gauge had overflowed" {...field('overflowed', TICK)} />
  </>
);

const PickupFields = ({ form: { field } }: FieldsProps<typeof samplePickupsApi>) => (
  <>
    <Pair>
      <OptionField label="Sample type" withAsterisk list="sampleTypes" {...field('sampleTypeId')} />
      <TextInput label="Labelled" withAsterisk {...field('sampleCode')} />
      <NumberField label="Number of samples" withAsterisk {...field('samples')} />
      <TextInput label="Received from" {...field('receivedFrom')} />
      <OptionField label="For the lab" list="testingLabs" {...field('testingLabId')} />
    </Pair>
    <Checkbox label="Kept cold" {...field('keptCold', TICK)} />
  </>
);

const ImpoundmentFields = ({ form: { field } }: FieldsProps<typeof impoundmentsApi>) => (
  <Pair>
    <ChoiceField
      label="What was done"
      withAsterisk
      labels={PUMP_ACTION_LABELS}
      {...field('pumpAction')}
    />
    <NumberField label="Water level" unit="ft" allowNegative {...field('waterLevelFeet')} />
    <NumberField label="Pump hour meter" unit="h" {...field('pumpHours')} />
    <NumberField label="Salinity" unit="ppt" {...field('salinityPpt')} />
    <NumberField label="Dissolved oxygen" unit="mg/L" {...field('oxygenMgPerLitre')} />
    <NumberField label="Water temperature" unit="°F" {...field('waterFahrenheit')} />
  </Pair>
);

const TrapSiteFields = ({ form: { field } }: FieldsProps<typeof trapSiteConditionsApi>) => (
  <>
    <Checkbox label="The place suits a trap" {...field('isSuitable', TICK)} />
    <Pair>
      <OptionField
        label="Trap condition"
        list="trapConditions"
        placeholder="No trap is out"
        {...field('trapConditionId')}
      />
      <ChoiceField label="Cover" allowDeselect labels={COVER_LABELS} {...field('cover')} />
      <WeatherFields field={field} />
      <Checkbox label="Standing water nearby" {...field('hasStandingWater', TICK)} />
      <Checkbox label="A competing light nearby" {...field('hasCompetingLight', TICK)} />
    </Pair>
  </>
);

export const fieldRecords: Feature = {
  screens: [
    ...operationScreens({
      api: siteVisitsApi,
      Fields: VisitFields,
      reinspectionHint: 'If empty, it follows from what was found.',
    }),
    ...operationScreens({
      api: landingRatesApi,
      Fields: LandingFields,
      useStart: () => ({ minutes: 1 }),
    }),
    ...operationScreens({ api: rainCollectionsApi, Fields: RainFields }),
    ...operationScreens({ api: samplePickupsApi, Fields: PickupFields }),
    ...operationScreens({ api: impoundmentsApi, Fields: ImpoundmentFields }),
    ...operationScreens({ api: trapSiteConditionsApi, Fields: TrapSiteFields }),
  ],
};
