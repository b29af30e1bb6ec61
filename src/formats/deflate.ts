const through = (content: BlobPart, stream: CompressionStream | DecompressionStream) =>
  new Response(new Blob([content]).stream().pipeThrough(stream));

export const deflateJson = async (value: unknown) =>
  new Uint8Array(
    await through(JSON.stringify(value), new CompressionStream('deflate')).arrayBuffer(),
  );

/** The zlib format ends in a checksum, so bytes that were cut off or changed give `undefined`. */
export const inflateJson = (bytes: Uint8Array<ArrayBuffer>): Promise<unknown> =>
  through(bytes, new DecompressionStream('deflate'))
    .json()
    .catch(() => undefined);
