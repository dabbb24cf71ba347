import type { Generated } from 'kysely';
import type { OperationInput } from '../../../contract/operations';
import type { Product, TreatmentInput } from '../../../contract/treatments';
import type { Method, TreatmentKind } from '../../../domain/rules/plans';
import type { MasterTable } from '../stock/tables';

declare module '../../db/tables' {
  interface Tables {
    treatments: Omit<TreatmentInput, keyof OperationInput | 'products' | 'acres'> & {
      operationId: number;
      /** Null, like a product's quantity and rate, where imported history does not give it. */
      acres: number | null;
      treatmentKind: TreatmentKind;
      licenceExpiresOn: string | null;
      residualUntil: string | null;
      /** Both JSON. Those about stock last until it is drawn again. */
      warnings: string;
      stockWarnings: string;
    };
    /** The quantity is in millionths of its unit. The label is JSON, as it stood on the day. */
    treatmentProducts: Omit<Product, 'label' | 'unit'> & {
      id: Generated<number>;
      operationId: number;
      label: string;
    };
    standardTreatments: MasterTable & {
      materialId: number;
      method: Method;
      quantity: number;
      unitId: number;
      per: 'site' | 'acre';
      siteTypeId: number | null;
      equipmentId: number | null;
      instructions: string;
    };
  }
}
