import { SimpleGrid, TextInput, Title } from '@mantine/core';
import type { UserRecord } from '../../../contract/users';
import { DayField } from '../../ui/form/calendar-fields';
import { FilteredInput } from '../../ui/form/filtered-input';
import { OptionField, OptionsField } from '../../ui/form/option-fields';
import type { RecordForm } from '../../ui/form/use-record-form';

export const valuesOf = (user?: UserRecord) => ({
  version: user?.version ?? 1,
  username: user?.username ?? '',
  firstName: user?.firstName ?? '',
  lastName: user?.lastName ?? '',
  email: user?.email ?? '',
  phone: user?.phone ?? '',
  accessGroupId: user?.accessGroupId ?? null,
  departmentId: user?.departmentId ?? null,
  managerId: user?.managerId ?? null,
  licenceNumber: user?.licenceNumber ?? '',
  licenceExpiresOn: user?.licenceExpiresOn ?? null,
  vehicleIds: user?.vehicles.map(({ id }) => id) ?? [],
});

export function UserFields({
  field,
  id,
}: Pick<RecordForm<ReturnType<typeof valuesOf>>, 'field'> & { id?: number }) {
  return (
    <>
      <SimpleGrid cols={2} spacing={20} verticalSpacing={14}>
        <TextInput label="First name" withAsterisk autoFocus={!id} {...field('firstName')} />
        <TextInput label="Last name" {...field('lastName')} />
        <FilteredInput
          label="E-mail"
          validator="email"
          description="Password links are sent here."
          {...field('email')}
        />
        <FilteredInput label="Phone" validator="phone" {...field('phone')} />
        <TextInput
          label="Username"
          withAsterisk
          autoComplete="off"
          autoCapitalize="none"
          description="2 to 20 letters, digits, dots, hyphens or underscores."
          {...field('username')}
        />
        <OptionField
          label="Access group"
          withAsterisk
          list="accessGroups"
          {...field('accessGroupId')}
        />
        <OptionField label="Department" list="departments" {...field('departmentId')} />
        <OptionField
          label="Manager"
          list="users"
          where={(other) => other.id !== id}
          {...field('managerId')}
        />
      </SimpleGrid>
      <Title order={2} mt="xs">
        In the field
      </Title>
      <SimpleGrid cols={2} spacing={20}>
        <TextInput label="Applicator licence" {...field('licenceNumber')} />
        <DayField label="Licence expires" {...field('licenceExpiresOn')} />
      </SimpleGrid>
      <OptionsField label="Vehicles" list="vehicles" {...field('vehicleIds')} />
    </>
  );
}
