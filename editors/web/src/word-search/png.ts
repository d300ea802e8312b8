import { toBase64 } from '../bytes';
import { element } from '../ui/dom';

/** Enough for the width of a page at 300 dots to the inch. */
const longerSide = 2400;

/** A picture cannot use the page's fonts, so the user's own goes inside it. */
export async function toPng(svg: string, font?: Uint8Array<ArrayBuffer>): Promise<Blob> {
  const face = font ? `<style>@font-face { font-family: worksheet; src: url(data:font/ttf;base64,${await toBase64(new Blob([font]))}) }</style>` : '';
  const source = new Blob([svg.replace('</title>', `</title>${face}`)], { type: 'image/svg+xml' });
  const image = element('img', { src: URL.createObjectURL(source) });
  await image.decode().finally(() => { URL.revokeObjectURL(image.src); });
  const scale = longerSide / Math.max(image.naturalWidth, image.naturalHeight);
  const canvas = new OffscreenCanvas(Math.round(image.naturalWidth * scale), Math.round(image.naturalHeight * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
