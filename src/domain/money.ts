const DOLLARS = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  signDisplay: 'negative',
});

export const formatCents = (cents: number) => DOLLARS.format(cents / 100).replace('-', '−');

export const toDollars = (cents: number | null) => (cents === null ? null : cents / 100);
