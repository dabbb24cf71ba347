import { IconPackages } from '@tabler/icons-react';
import { balanceList, levelList } from '../../../contract/stock';
import { movementList } from '../../../contract/stock-ledger';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { alertCount } from '../alerts/alerts';
import { MovementScreen } from './movement-screen';
import { StockCardScreen } from './stock-card';
import { BalanceList, Ledger, LevelList } from './stock-lists';

const { access } = levelList.page;

export const stock: Feature = {
  screens: [
    { path: 'inventory', access, Component: LevelList },
    { path: 'inventory/balances', title: balanceList.title, access, Component: BalanceList },
    { path: 'inventory/ledger', title: movementList.title, access, Component: Ledger },
    { path: 'inventory/ledger/:id', access, Component: MovementScreen },
    { path: 'inventory/stockcard/:id', access, Component: StockCardScreen },
  ],
  lists: [
    { list: levelList },
    { list: balanceList },
    { list: movementList, entity: 'stockMovement', linkTo: paths.movement },
  ],
  menu: [
    {
      label: 'Stock',
      icon: IconPackages,
      to: paths.stock,
      section: 'Stock and fleet',
      access,
      Count: alertCount(['lowStock', 'expiry']),
    },
  ],
};
