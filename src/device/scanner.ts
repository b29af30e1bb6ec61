import { wasm } from 'built:scanner';
import { prepareZXingModule, readBarcodes, type ReadResult } from 'zxing-wasm/reader';

// Given its WebAssembly, the library does not fetch it from the network.
prepareZXingModule({ overrides: { wasmBinary: wasm.buffer } });

const nextFrame = () => new Promise(requestAnimationFrame);

/** Reads QR codes from a playing video until the signal aborts. */
export async function scan(
  video: HTMLVideoElement,
  found: (code: ReadResult) => void,
  signal: AbortSignal,
) {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const isWanted = () => !signal.aborted;
  while (context && isWanted()) {
    await nextFrame();
    const { videoWidth: width, videoHeight: height } = video;
    if (width === 0) continue;
    Object.assign(canvas, { width, height });
    context.drawImage(video, 0, 0);
    const image = context.getImageData(0, 0, width, height);
    const [code] = await readBarcodes(image, { formats: ['QRCode'], maxNumberOfSymbols: 1 });
    if (code?.isValid && isWanted()) found(code);
  }
}
