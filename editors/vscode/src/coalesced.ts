/** Wraps an update so that calls during a run lead to one more run, not to a queue. */
export function coalesced(update: () => Promise<void>): () => void {
  let calls = 0;
  const run = async (): Promise<void> => {
    while (calls > 0) {
      const served = calls;
      await update().catch(console.error);
      calls -= served;
    }
  };
  return () => {
    if (calls++ === 0) {
      void run();
    }
  };
}
