import type { ComponentProps } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { RecordTabs } from '../../ui/page';

export const LEAVES_THE_MAP = 'It leaves the map, and keeps its history.';

/** The tab is the last part of a site's address. */
export function SiteTabs({
  id,
  tabs,
}: { id: number } & Pick<ComponentProps<typeof RecordTabs>, 'tabs'>) {
  const [navigate, { pathname, search }, { tab = '1' }] = [
    useNavigate(),
    useLocation(),
    useParams(),
  ];
  return (
    <RecordTabs
      tabs={tabs}
      value={tab}
      onChange={(next) =>
        void navigate(`${pathname.split('/', 4).join('/')}/${id}/${next}${search}`, {
          replace: true,
        })
      }
    />
  );
}
