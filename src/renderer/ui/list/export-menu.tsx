import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import type { TableFormat } from '../../../contract/core/list';
import { HEADERS, type Route } from '../../../contract/core/route';
import { count } from '../../../domain/text';
import { download } from '../../api/download';
import { useCan } from '../../api/session';
import { toastError, toastNotice } from '../toasts';

const LABELS: Record<TableFormat, string> = { csv: 'CSV', xlsx: 'Excel', pdf: 'PDF' };

export function ExportMenu({
  routes,
  query,
}: {
  routes: Record<TableFormat, Route>;
  query: Record<string, string | undefined>;
}) {
  const can = useCan();
  const [isBusy, setBusy] = useState(false);
  const formats = (Object.keys(LABELS) as TableFormat[]).filter((format) => can(routes[format]));
  if (formats.length === 0) return null;

  async function save(format: TableFormat) {
    setBusy(true);
    const leftOut = Number((await download(routes[format], { query })).get(HEADERS.rowsLeftOut));
    if (leftOut > 0)
      toastNotice(
        `The ${LABELS[format]} limit left out ${count(leftOut, 'row')}. Narrow the list to get them.`,
      );
  }
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          fw={500}
          loading={isBusy}
          leftSection={<IconDownload size={15} />}
        >
          Save list
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {formats.map((format) => (
          <Menu.Item
            key={format}
            onClick={() =>
              void save(format)
                .catch(toastError)
                .finally(() => setBusy(false))
            }
          >
            {LABELS[format]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
