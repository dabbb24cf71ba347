import type { Services } from './services';

/**
 * Lets a loop sleep until a change is committed, the interval passes or the server closes. A ring
 * that comes while the loop is busy is not lost.
 */
export function doorbell({ database, closing }: Services, milliseconds: number) {
  let rung = false;
  let wake = (): void => undefined;
  const ring = () => {
    rung = true;
    wake();
  };
  const stopListening = database.listen(ring);
  const timer = setInterval(ring, milliseconds);
  closing.addEventListener('abort', ring);
  return {
    async wait() {
      if (!rung) await new Promise<void>((resolve) => (wake = resolve));
      rung = false;
    },
    stop() {
      stopListening();
      clearInterval(timer);
      closing.removeEventListener('abort', ring);
    },
  };
}
