import { Checkbox, Textarea, TextInput } from '@mantine/core';
import type { Site } from '../../../contract/site-records';
import { PRIORITY_LABELS, SITE_PROPERTY_LABELS } from '../../../domain/site-kinds';
import { useSettings } from '../../api/session';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { FilteredInput } from '../../ui/form/filtered-input';
import { NumberField } from '../../ui/form/number-field';
import { OptionField, OptionsField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import type { RecordForm } from '../../ui/form/use-record-form';
import { siteValues } from './site-fields';

/** The fields of a point site or line, in the groups that its tabs hold. */

const habitatOf = (site?: Site) => ({
  habitatId: site?.habitatId ?? null,
  landUseId: site?.landUseId ?? null,
  waterOriginId: site?.waterOriginId ?? null,
  populationId: site?.populationId ?? null,
  waterId: site?.waterId ?? null,
  isWatersOfUs: site?.isWatersOfUs ?? false,
  acres: site?.acres ?? null,
});

const visitsOf = (site?: Site) => ({
  flagIds: site?.flags.map(({ id }) => id) ?? [],
  gateCode: site?.gateCode ?? '',
  accessNotes: site?.accessNotes ?? '',
  priority: site?.priority ?? 'normal',
  technicianId: site?.technicianId ?? null,
  inspectionDays: site?.inspectionDays ?? null,
  nextDueOn: site?.nextDueOn ?? null,
  billable: site?.billable ?? false,
  customerId: site?.customerId ?? null,
});

export const valuesOf = (site?: Site) => ({
  ...siteValues(site),
  xref: site?.xref ?? '',
  vectorSurvCode: site?.vectorSurvCode ?? '',
  address: site?.address ?? '',
  heightFeet: site?.heightFeet ?? null,
  ...habitatOf(site),
  ...visitsOf(site),
});

export type SiteValues = ReturnType<typeof valuesOf>;
export type SiteForm = RecordForm<SiteValues>;

/** The tab, from 1, that holds a field. */
export const tabOf = (field: string) => (field in habitatOf() ? 2 : field in visitsOf() ? 3 : 1);

export function CodeFields({ form: { field } }: { form: SiteForm }) {
  const { SITE_SEGMENTS, EXTERNAL_SURVEILLANCE } = useSettings();
  if (!SITE_SEGMENTS && !EXTERNAL_SURVEILLANCE) return null;
  return (
    <Pair>
      {SITE_SEGMENTS && <TextInput label="XRef" {...field('xref')} />}
      {EXTERNAL_SURVEILLANCE && (
        <FilteredInput label="VectorSurv code" validator="numeric" {...field('vectorSurvCode')} />
      )}
    </Pair>
  );
}

export function HabitatFields({ form: { field } }: { form: SiteForm }) {
  return (
    <>
      {Object.entries(SITE_PROPERTY_LABELS).map(([category, label]) => (
        <OptionField
          key={category}
          label={label}
          list="siteProperties"
          where={({ parent }) => parent === category}
          {...field(`${category}Id`)}
        />
      ))}
      <Pair>
        <OptionField label="Population" list="populations" {...field('populationId')} />
        <NumberField label="Wet area" unit="ac" {...field('acres')} />
      </Pair>
      <OptionField
        label="Water"
        description="The named water that a treatment here can reach."
        list="waters"
        {...field('waterId')}
      />
      <Checkbox
        label="Waters of the US"
        description="Set by itself on saving, if the water above is one."
        {...field('isWatersOfUs', { type: 'checkbox' })}
      />
    </>
  );
}

export function VisitFields({ form, site }: { form: SiteForm; site: Site | undefined }) {
  const { field, values } = form;
  return (
    <>
      <OptionsField
        label="Flags"
        description="Hazards are shown first, on the map and in directions."
        list="siteFlags"
        {...field('flagIds')}
      />
      <TextInput label="Gate code" autoComplete="off" {...field('gateCode')} />
      <Textarea label="Access notes" autosize minRows={2} {...field('accessNotes')} />
      <Pair>
        <ChoiceField label="Priority" labels={PRIORITY_LABELS} {...field('priority')} />
        <OptionField
          label="Technician"
          list="users"
          placeholder={
            site?.technician && !site.technicianId ? `${site.technician} (zone)` : "The zone's"
          }
          {...field('technicianId')}
        />
        <NumberField
          label="Inspect every"
          unit="days"
          placeholder={
            site?.usualInspectionDays ? `${site.usualInspectionDays} (type)` : "The type's"
          }
          {...field('inspectionDays')}
        />
        <DayField
          label="Next due"
          description={!site && 'Empty means after one interval.'}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...field('nextDueOn')}
        />
      </Pair>
      <Checkbox label="Billable" {...field('billable', { type: 'checkbox' })} />
      {values.billable && (
        <OptionField
          label="Customer"
          description="Work here is invoiced once it has one."
          list="customers"
          {...field('customerId')}
        />
      )}
    </>
  );
}
