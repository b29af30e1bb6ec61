/** Hands a file to the browser to save. */
export function download(name: string, content: BlobPart, type = 'application/octet-stream') {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
