import { Checkbox, Group, Text } from '@mantine/core';
import { IconArrowLeft, IconDownload, IconPrinter } from '@tabler/icons-react';
import { useSearchParams } from 'react-router';
import { MOST_PAGE_SIZE } from '../../../contract/core/list';
import type { Answer } from '../../../contract/core/route';
import { planList } from '../../../contract/plans';
import { printMapApi } from '../../../contract/spray-papers';
import { download } from '../../api/download';
import { useApi } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { IdsField } from '../../ui/form/fields';
import { idsIn, paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import classes from './print-map.module.css';

function Sheet({ title, svg, notes, tables }: Answer<typeof printMapApi.get>) {
  const [{ DISTRICT_NAME }, { day, today }] = [useSettings(), useDates()];
  return (
    <article className={classes.sheet}>
      <h1>{title}</h1>
      <p>
        {DISTRICT_NAME} · Treatment plan map, printed {day(today())}
      </p>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
        alt={`Map of ${title}, with its scale bar, north arrow and legend`}
      />
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {tables.map(({ heading, columns, rows }) => (
        <table key={heading} aria-label={heading}>
          <thead>
            <tr>
              {columns.map(({ label, isFigure }) => (
                <th key={label} data-figure={isFigure}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {columns.map(({ label, isFigure }, column) => (
                  <td key={label} data-figure={isFigure}>
                    {row[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </article>
  );
}

export function PrintMapScreen() {
  const [params, setParams] = useSearchParams();
  const ids = idsIn(params.get('ids'));
  const query = {
    ids: ids.join(),
    coverage: params.get('coverage') === 'false' ? 'false' : 'true',
  };
  const map = useApi(printMapApi.get, ids.length > 0 ? { query } : null);
  const plans =
    useApi(planList.page, { query: { pageSize: String(MOST_PAGE_SIZE) } }).data?.items ?? [];
  const set = (changes: Partial<typeof query>) =>
    setParams({ ...query, ...changes }, { replace: true });
  const blocker = map.current ? null : 'There is no map yet.';
  const [only, another] = ids;
  return (
    <div className={classes.desk}>
      <title>Print map · Dipper</title>
      <Group className={classes.tools} gap={8} align="end">
        <ActionButton icon={IconArrowLeft} to={only && !another ? paths.plan(only) : paths.plans}>
          Back
        </ActionButton>
        <div style={{ flex: 1, minWidth: 200 }}>
          <IdsField
            label="Plans"
            records={plans}
            value={ids}
            onChange={(chosen) => set({ ids: chosen.join() })}
          />
        </div>
        {map.data?.hasCoverage && (
          <Checkbox
            mb={7}
            label="Logged coverage"
            checked={query.coverage === 'true'}
            onChange={({ currentTarget }) => set({ coverage: String(currentTarget.checked) })}
          />
        )}
        <ActionButton
          needs={printMapApi.pdf}
          icon={IconDownload}
          blocker={blocker}
          onClick={() => download(printMapApi.pdf, { query })}
        >
          PDF
        </ActionButton>
        <ActionButton primary icon={IconPrinter} blocker={blocker} onClick={() => print()}>
          Print
        </ActionButton>
      </Group>
      {only ? (
        <Loaded query={map}>{(sheet) => <Sheet {...sheet} />}</Loaded>
      ) : (
        <article className={classes.sheet}>
          <h1>Print map</h1>
          <Text>Choose one plan or several above.</Text>
        </article>
      )}
    </div>
  );
}
