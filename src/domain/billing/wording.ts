import { formatCents } from '../money';
import type { Charge } from './pricing';

export const describePrice = ({ priceCents, priceUnit }: Charge) =>
  `${formatCents(priceCents)}${priceUnit && ` / ${priceUnit}`}`;
