import type { AerialPrice, Price } from '../../../domain/billing/pricing';
import type { MasterTable } from '../stock/tables';

declare module '../../db/tables' {
  interface Tables {
    customers: MasterTable &
      Record<'code' | 'contactName' | 'email' | 'billingAddress', string> & {
        termsDays: number | null;
        billedFrom: string | null;
      };
    priceSchedules: MasterTable & Omit<Price, 'id'>;
    aerialPriceSchedules: MasterTable & Omit<AerialPrice, 'id'>;
  }
}
