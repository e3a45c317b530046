/** Runs pieces of work one after another. One that fails does not hold up the next. */
export function queue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Result | Promise<Result>): Promise<Result> => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** A queue with room for `most` pieces of work. One more is not run, and nothing is returned. */
export function boundedQueue(most: number) {
  const inTurn = queue();
  let held = 0;
  return <Result>(work: () => Promise<Result>): Promise<Result> | undefined => {
    if (held >= most) return undefined;
    held += 1;
    return inTurn(work).finally(() => (held -= 1));
  };
}
