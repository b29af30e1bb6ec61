import { PbfReader } from 'pbf';

/** The values of one field of a Protocol Buffers message. A field that is empty is not there. */
export function valuesOf<Value>(
  message: Uint8Array,
  field: number,
  read: (reader: PbfReader) => Value,
): Value[] {
  return new PbfReader(message).readFields<Value[]>((tag, values, reader) => {
    if (tag === field) values.push(read(reader));
  }, []);
}

export const textOf = (message: Uint8Array, field: number): string =>
  valuesOf(message, field, (reader) => reader.readString())[0] ?? '';

export const numberOf = (message: Uint8Array, field: number): number =>
  valuesOf(message, field, (reader) => reader.readVarint())[0] ?? 0;
