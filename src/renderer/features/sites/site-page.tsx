import type { ComponentProps } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import type { DocumentRoutes } from '../../../contract/core/documents';
import type { HistoryRoute } from '../../../contract/core/history';
import { History } from '../../ui/history';
import { RecordTabs } from '../../ui/record-tabs';
import { SiteContacts } from '../contacts/site-contacts';
import { Documents } from '../documents/documents';

export const LEAVES_THE_MAP = 'It leaves the map, and keeps its history.';

/** The tab is the last part of a site's address. */
export function useSiteTab(id: number) {
  const [navigate, { pathname, search }, { tab = '1' }] = [
    useNavigate(),
    useLocation(),
    useParams(),
  ];
  const choose = (next: string) =>
    void navigate(`${pathname.split('/', 4).join('/')}/${id}/${next}${search}`, { replace: true });
  return [tab, choose] as const;
}

export function SiteTabs({
  id,
  tabs,
}: { id: number } & Pick<ComponentProps<typeof RecordTabs>, 'tabs'>) {
  const [tab, choose] = useSiteTab(id);
  return <RecordTabs tabs={tabs} value={tab} onChange={choose} />;
}

/** The last tabs of every kind of site. */
export const attachmentTabs = (id: number, documents: DocumentRoutes, history: HistoryRoute) => [
  { label: 'Contacts', content: <SiteContacts siteId={id} /> },
  { label: 'Documents', content: <Documents routes={documents} id={id} /> },
  { label: 'History', content: <History route={history} id={id} /> },
];
