/** Runs jobs one at a time, in the order given. One that fails does not stop the next. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Result | Promise<Result>): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => null);
    return result;
  };
}
