import { formatCents } from '../stock/quantity';
import type { Charge } from './pricing';

export const describePrice = ({ priceCents, priceUnit }: Charge) =>
  `${formatCents(priceCents)}${priceUnit && ` / ${priceUnit}`}`;
