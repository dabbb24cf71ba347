import { Checkbox } from '@mantine/core';
import type { Option } from '../../../contract/core/fields';
import type { Answered, FormSource } from '../../../contract/forms';
import type { SiteKind, SiteRow } from '../../../contract/sites';
import type { Geometry } from '../../../domain/geometry/types';
import { useLookups } from '../../api/session';
import { useQuestions } from '../../ui/dynamic/use-questions';
import { optionsOf } from '../../ui/form/fields';
import { OptionField, useOptions } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import type { RecordForm } from '../../ui/form/use-record-form';

/** What the forms and lists of every kind of site have in common. */

// A type, since a form's values must be indexable, and an interface is not.
type Typed = { siteTypeId: number | null; siteSubTypeId: number | null };

export function siteValues<G extends Geometry>(
  site: (SiteRow & Answered & { geometry: G }) | undefined,
) {
  return {
    version: site?.version ?? 1,
    name: site?.name ?? '',
    siteTypeId: site?.siteTypeId ?? null,
    siteSubTypeId: site?.siteSubTypeId ?? null,
    comments: site?.comments ?? '',
    answers: site?.answers ?? {},
    geometry: site?.geometry ?? null,
    confirmOutsideZones: false,
  };
}

interface TypeProps {
  kind: SiteKind;
  form: {
    values: Typed;
    errors: RecordForm<Typed>['errors'];
    set: (changes: Partial<Typed>) => void;
  };
}

export function SiteTypeFields({ kind, form: { values, errors, set } }: TypeProps) {
  const isOfType = ({ parent }: Option) => parent === values.siteTypeId;
  const hasSubTypes = useOptions('siteSubTypes').some(isOfType);
  return (
    <Pair>
      <OptionField
        label="Type"
        withAsterisk
        list="siteTypes"
        where={({ parent }) => parent === kind}
        value={values.siteTypeId}
        error={errors.siteTypeId}
        onChange={(siteTypeId) => set({ siteTypeId, siteSubTypeId: null })}
      />
      <OptionField
        label="Sub type"
        list="siteSubTypes"
        where={isOfType}
        disabled={!hasSubTypes}
        placeholder={hasSubTypes || !values.siteTypeId ? undefined : 'None for this type'}
        value={values.siteSubTypeId}
        error={errors.siteSubTypeId}
        onChange={(siteSubTypeId) => set({ siteSubTypeId })}
      />
    </Pair>
  );
}

export function useSiteQuestions(
  { siteTypeId, siteSubTypeId }: Typed,
  saved: Answered | undefined,
) {
  const of = (source: FormSource, id: number | null) => (id ? { source, owner: String(id) } : null);
  return useQuestions([of('siteTypes', siteTypeId), of('siteSubTypes', siteSubTypeId)], saved);
}

export function ConfirmOutside({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <Checkbox
      label="Save it although it is outside every zone"
      checked={checked}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

export function useSiteFilters(kind: SiteKind) {
  const { siteTypes, zones } = useLookups();
  return [
    {
      key: 'siteTypeIds',
      label: 'Type',
      type: 'choices',
      options: optionsOf(siteTypes.filter((type) => type.kind === kind)),
    },
    { key: 'zoneIds', label: 'Zone', type: 'choices', options: optionsOf(zones) },
    { key: 'createdFrom', label: 'Created from', type: 'date' },
    { key: 'createdTo', label: 'Created to', type: 'date' },
    { key: 'active', label: 'Active', type: 'flag', initial: 'true' },
  ] as const;
}
