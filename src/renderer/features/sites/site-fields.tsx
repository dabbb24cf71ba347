import { Checkbox, SimpleGrid } from '@mantine/core';
import type { SiteKind, SiteRow } from '../../../contract/sites';
import type { Geometry } from '../../../domain/geometry/types';
import { useLookups } from '../../api/session';
import { IdField, optionsOf } from '../../ui/form/fields';
import type { RecordForm } from '../../ui/form/use-record-form';

/** What the forms and lists of every kind of site have in common. */

// A type, since a form's values must be indexable, and an interface is not.
type Typed = { siteTypeId: number | null; siteSubTypeId: number | null };

export function siteValues<G extends Geometry>(site: (SiteRow & { geometry: G }) | undefined) {
  return {
    version: site?.version ?? 1,
    name: site?.name ?? '',
    siteTypeId: site?.siteTypeId ?? null,
    siteSubTypeId: site?.siteSubTypeId ?? null,
    comments: site?.comments ?? '',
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
  const types = useLookups().siteTypes.filter((type) => type.kind === kind);
  const subTypes = types.find(({ id }) => id === values.siteTypeId)?.subTypes ?? [];
  return (
    <SimpleGrid cols={2} spacing="sm">
      <IdField
        label="Type"
        withAsterisk
        records={types}
        value={values.siteTypeId}
        error={errors.siteTypeId}
        onChange={(siteTypeId) => set({ siteTypeId, siteSubTypeId: null })}
      />
      <IdField
        label="Sub type"
        records={subTypes}
        disabled={subTypes.length === 0}
        placeholder={subTypes.length > 0 ? undefined : 'None for this type'}
        value={values.siteSubTypeId}
        error={errors.siteSubTypeId}
        onChange={(siteSubTypeId) => set({ siteSubTypeId })}
      />
    </SimpleGrid>
  );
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
