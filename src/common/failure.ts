/**
 * Why something was not done. Whatever can fail in an expected way returns this, or else its value
 * or `null`. The cause is a code, which is put into words only where it is shown.
 */
export interface Failure<Cause extends string = string> {
  cause: Cause;
  detail?: string; // what it is about, such as the name of a file
}

export const isFailure = (result: unknown): result is Failure =>
  typeof result === 'object' && result !== null && 'cause' in result;
