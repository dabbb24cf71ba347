import { Group, Text } from '@mantine/core';
import { IconTestPipe } from '@tabler/icons-react';
import { poolsApi, splitInput } from '../../../contract/pools';
import type { Collection } from '../../../contract/traps';
import { splitCatch } from '../../../domain/rules/samples';
import { count, nameSome } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { useRecordForm } from '../../ui/form/use-record-form';
import { LinkTo } from '../../ui/link-to';
import { Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Empty } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { bulkActions, SampleBadge } from '../samples/sample-parts';

const unpooledIn = ({ counts }: Collection) =>
  counts
    .map((line) => ({ ...line, left: line.females - line.pooled }))
    .filter(({ left }) => left > 0);

/** A species whose field is left empty is not pooled. */
const schema = splitInput.extend({
  lines: splitInput.shape.lines.element
    .extend({ mosquitoes: splitInput.shape.lines.element.shape.mosquitoes.nullable() })
    .array(),
});

function Split({ trap, close }: { trap: Collection; close: () => void }) {
  const [send, rows] = [useSend(), unpooledIn(trap)];
  const form = useRecordForm({
    initial: {
      mostPerPool: trap.mostPerPool,
      lines: rows.map(({ speciesId, left, isVector }) => ({
        speciesId,
        mosquitoes: isVector ? left : null,
      })),
    },
    schema,
    save({ lines, mostPerPool }, options) {
      const chosen = lines.flatMap(({ speciesId, mosquitoes }) =>
        mosquitoes ? [{ speciesId, mosquitoes }] : [],
      );
      return send(poolsApi.split, { params: trap, body: { lines: chosen, mostPerPool } }, options);
    },
    onSaved({ sampleIds }) {
      toastSuccess(`Made ${count(sampleIds.length, 'pool')}`);
      close();
    },
  });
  const { lines, mostPerPool } = form.values;
  const sizesOf = (index: number, left: number) =>
    mostPerPool >= 1 ? splitCatch(Math.min(left, lines[index]?.mosquitoes ?? 0), mostPerPool) : [];
  return (
    <DialogForm form={form} submit="Make pools" onCancel={close}>
      <NumberField label="Most in a pool" withAsterisk w={160} {...form.field('mostPerPool')} />
      <SmallTable
        label="Females to pool"
        rows={rows}
        columns={[
          { label: 'Species', cell: ({ species }) => <i>{species}</i> },
          { label: 'Unpooled', cell: ({ left }) => left, isFigure: true },
          {
            label: 'To pool',
            width: 110,
            cell: ({ species }, index) => (
              <NumberField
                size="xs"
                aria-label={`${species} to pool`}
                {...form.field(`lines.${index}.mosquitoes`)}
              />
            ),
          },
          {
            label: 'Pools of',
            width: 170,
            cell: ({ left }, index) => nameSome(sizesOf(index, left), 4),
          },
        ]}
      />
      <Text size="xs" c="dimmed">
        Species that carry disease are filled in. Leave a species empty to make no pools of it.
      </Text>
    </DialogForm>
  );
}

export const MakePools = ({ trap }: { trap: Collection }) => (
  <ActionButton
    primary
    needs={poolsApi.split}
    icon={IconTestPipe}
    blocker={unpooledIn(trap).length === 0 ? 'No females are left to pool.' : null}
    onClick={() => openDialog('Make pools', (close) => <Split trap={trap} close={close} />, 600)}
  >
    Make pools
  </ActionButton>
);

export function TrapPools({ trap: { pools } }: { trap: Collection }) {
  if (pools.length === 0)
    return (
      <Empty icon={IconTestPipe} title="No pools yet">
        Once the catch is counted, its females can be split into pools for testing.
      </Empty>
    );
  return (
    <Scroll>
      <SmallTable
        label="Pools"
        rows={pools}
        columns={[
          { label: 'Pool', cell: ({ id, name }) => <LinkTo to={paths.pool(id)}>{name}</LinkTo> },
          { label: 'Species', cell: ({ species }) => <i>{species}</i> },
          { label: 'Size', cell: ({ size }) => size, isFigure: true },
          { label: 'Result', cell: ({ status }) => <SampleBadge status={status} /> },
        ]}
      />
      <Group gap={6}>{bulkActions(pools)}</Group>
    </Scroll>
  );
}
