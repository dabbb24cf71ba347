import { IconArchive, IconRestore } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import type { blocksApi } from '../../../contract/blocks';
import type { routesApi } from '../../../contract/routes';
import type { SiteRow } from '../../../contract/sites';
import type { Blocker } from '../../../domain/rules/verdict';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/dialogs';
import { RecordTabs } from '../../ui/page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';

/** The tab is the last part of a site's address. */
export function SiteTabs({
  id,
  tabs,
}: { id: number } & Pick<ComponentProps<typeof RecordTabs>, 'tabs'>) {
  const [navigate, { search }, { tab = '1' }] = [useNavigate(), useLocation(), useParams()];
  return (
    <RecordTabs
      tabs={tabs}
      value={tab}
      onChange={(next) => void navigate(paths.site(id, Number(next)) + search, { replace: true })}
    />
  );
}

interface Props {
  site: SiteRow;
  route: typeof blocksApi.setActive | typeof routesApi.setActive;
  blocker: Blocker;
}

export function ActiveButton({ site: { id, name, version, active }, route, blocker }: Props) {
  const send = useSend();
  async function toggle() {
    const message = `Deactivate ${name}? It leaves the map, and keeps its history.`;
    if (active && !(await confirm({ message, destroy: 'Deactivate' }))) return;
    await send(route, { params: { id }, body: { version, active: !active } });
    toastSuccess(`${name} is ${active ? 'inactive' : 'active'}`);
  }
  return (
    <ActionButton
      needs={route}
      icon={active ? IconArchive : IconRestore}
      blocker={active ? blocker : null}
      onClick={toggle}
    >
      {active ? 'Deactivate' : 'Activate'}
    </ActionButton>
  );
}
