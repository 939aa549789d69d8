/** Enough to hide the wait for a remote file system. */
const AT_ONCE = 32;

/** After a failure it starts no more, and waits for those under way, so that nothing changes behind a clean-up. */
export async function forEachAtOnce<T>(
  items: readonly T[],
  act: (item: T) => Promise<unknown>,
): Promise<void> {
  const errors: unknown[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < items.length && errors.length === 0)
      await act(items[next++]).catch((error) => errors.push(error));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (errors.length > 0) throw errors[0];
}
