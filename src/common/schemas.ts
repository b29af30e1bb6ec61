import * as v from 'valibot';

export const MAX_LABEL = 200;

/** One test and not a pipe of three, since a backup has millions of these. */
export const Count = v.custom<number>((value) => Number.isSafeInteger(value) && Number(value) >= 0);
export const Id = v.pipe(v.string(), v.regex(/^[\w~-]{1,100}$/));
export const Label = v.pipe(v.string(), v.maxLength(MAX_LABEL));
