import type { Generated } from 'kysely';
import type { Entity } from '../../../contract/core/entities';
import type { TreatmentKind } from '../../../domain/rules/plans';
import type { FlagCause, MovementKind, PlaceKind } from '../../../domain/rules/stock';
import type { Conversion, Unit } from '../../../domain/stock/conversion';
import type { Authored, Searchable, Versioned } from '../../db/tables';

/** Every quantity here is in millionths of its item's own unit. */

interface StockMovements extends Authored {
  id: Generated<number>;
  kind: MovementKind;
  movedAt: string;
  itemId: number;
  lotId: number;
  quantity: number;
  fromPlaceId: number | null;
  toPlaceId: number | null;
  valueCents: number;
  reason: string;
  reference: string;
  searchKey: string;
  overdrew: boolean;
  reversesId: number | null;
  reconciliationId: number | null;
  sourceEntity: Entity | null;
  sourceId: number | null;
  approvedBy: number | null;
}

interface StockLots extends Versioned {
  itemId: number;
  /** Empty for stock that has no lot number. */
  code: string;
  codeKey: string;
  expiresOn: string | null;
  /** The totals of its receipts, less reversals. */
  receivedQuantity: Generated<number>;
  receivedCents: Generated<number>;
  /** What has come into the district less what has left it, which gives its cost. */
  heldQuantity: Generated<number>;
  heldCents: Generated<number>;
}

/** A warehouse, locker or vehicle, whose name it follows. */
interface StockPlaces extends Searchable, Record<`${PlaceKind}Id`, number | null> {
  id: Generated<number>;
  kind: PlaceKind;
  active: boolean;
}

export interface MasterTable extends Versioned, Searchable {
  active: boolean;
}

interface InventoryItems extends MasterTable {
  itemClassId: number;
  materialId: number | null;
  unitId: number;
  packageQuantity: number | null;
  packageCostCents: number | null;
  reorderQuantity: number | null;
}

interface Materials extends MasterTable {
  kind: TreatmentKind;
  unitId: number;
  poundsPerGallon: number | null;
  lowRate: number | null;
  lowRateIsNone: boolean;
  highRate: number | null;
  highRateIsNone: boolean;
}

declare module '../../db/tables' {
  interface Tables {
    stockMovements: StockMovements;
    stockLots: StockLots;
    stockPlaces: StockPlaces;
    /** The sum of the movements, kept by `post` in the same transaction. */
    stockBalances: { id: Generated<number>; placeId: number; lotId: number; quantity: number };
    /** Entries that put a place's books in doubt, until it is counted. */
    stockFlags: { movementId: number; placeId: number; cause: FlagCause };
    // The master lists, as far as the ledger reads them.
    inventoryItems: InventoryItems;
    itemClasses: MasterTable & { isPesticide: boolean };
    materials: Materials;
    units: MasterTable & Omit<Unit, 'id'>;
    unitConversions: MasterTable & Conversion;
  }
}
