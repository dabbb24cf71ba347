import { Badge, Button, Table, Text } from '@mantine/core';
import { fullName } from '../../../contract/users';
import { formatPosition } from '../../../domain/coordinates';
import { formatAge } from '../../../domain/rules/tracking';
import { Scroll } from '../../ui/page';
import { Failure, Waiting } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { LocationSwitches } from './location-switches';
import { useSwitches } from './use-switches';
import { type Person, useTracked } from './use-tracked';

function PersonRow({ person }: { person: Person }) {
  const [{ followedId, set }, { dateTime }] = [useSwitches(), useDates()];
  const { userId, longitude, latitude, at, ageSeconds, isOld } = person;
  const isFollowed = userId === followedId;
  return (
    <Table.Tr>
      <Table.Td c="dimmed">{userId}</Table.Td>
      <Table.Td>
        <Text fw={600} c={isOld ? 'dimmed' : undefined} component="div">
          {fullName(person)} <Badge color={isOld ? 'gray' : 'green'}>{formatAge(ageSeconds)}</Badge>
        </Text>
        <Text size="xs" c="dimmed">
          {formatPosition([longitude, latitude])}
          <br />
          {dateTime(at)}
        </Text>
      </Table.Td>
      <Table.Td ta="end">
        <Button
          variant={isFollowed ? 'filled' : 'default'}
          w={80}
          px={0}
          onClick={() => set({ followedId: isFollowed ? null : userId })}
        >
          {isFollowed ? 'UnFollow' : 'Follow'}
        </Button>
      </Table.Td>
    </Table.Tr>
  );
}

function TrackingTable() {
  const [{ tracking, locks }, { people, error }] = [useSwitches(), useTracked()];
  if (!tracking)
    return (
      !locks.tracking && <Text c="dimmed">Please switch ON Location to see and follow staff.</Text>
    );
  if (!people) return error ? <Failure>{error.detail}</Failure> : <Waiting />;
  if (people.length === 0) return <Text c="dimmed">No users found</Text>;
  return (
    <Table aria-label="Staff positions" horizontalSpacing={4}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>ID</Table.Th>
          <Table.Th colSpan={2}>Name and last position</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {people
          .toSorted((a, b) => Number(a.isOld) - Number(b.isOld))
          .map((person) => (
            <PersonRow key={person.userId} person={person} />
          ))}
      </Table.Tbody>
    </Table>
  );
}

export const LocationTab = () => (
  <Scroll>
    <LocationSwitches />
    <TrackingTable />
  </Scroll>
);
