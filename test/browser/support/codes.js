import jsQR from 'jsqr';
import sharp from 'sharp';

/** Reads a QR code out of a picture, with a decoder that shares no code with our encoder. */
export async function scan(picture) {
  const { data, info } = await sharp(picture)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
