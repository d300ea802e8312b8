/** Between bytes, gzip and base64. */

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return bytes;
}

export function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => { resolve((reader.result as string).replace(/^.*,|^data:$/, '')); };
    reader.onerror = () => { reject(new Error('it could not be read')); };
    reader.readAsDataURL(blob);
  });
}

export function zipped(text: string): Promise<Blob> {
  return new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

/** It fails as soon as there are too many bytes. */
export function unzipped(base64: string, mostBytes = Infinity): Response {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length;
      if (bytes > mostBytes) {
        throw new RangeError('too large');
      }
      next.enqueue(chunk);
    },
  });
  return new Response(new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit));
}

/** One of the parts that the build has put into the page. */
export function packed(name: 'module' | 'worker' | 'licences'): Response {
  return unzipped(document.getElementById(`packed-${name}`)?.textContent ?? '');
}
