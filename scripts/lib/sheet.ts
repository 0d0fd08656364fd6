import sharp from 'sharp';

const GAP = 12;

/** Lays pictures out in rows, as one PNG. */
export async function tile(
  pictures: Buffer[],
  most: number,
  path: string,
  zoom = 1,
): Promise<void> {
  if (!pictures.length) return;
  const tiles = await Promise.all(
    pictures.map(async (picture) => {
      const { width } = await sharp(picture).metadata();
      return sharp(picture)
        .resize(Math.round(width * zoom))
        .toBuffer({ resolveWithObject: true });
    }),
  );
  const columns = Math.min(most, tiles.length);
  const pitch = Math.max(...tiles.map(({ info }) => info.width)) + GAP;
  const placed: { input: Buffer; left: number; top: number }[] = [];
  let top = 0;
  for (let first = 0; first < tiles.length; first += columns) {
    const row = tiles.slice(first, first + columns);
    placed.push(...row.map(({ data }, i) => ({ input: data, left: i * pitch, top })));
    top += Math.max(...row.map(({ info }) => info.height)) + GAP;
  }
  const create = {
    width: columns * pitch - GAP,
    height: top - GAP,
    channels: 3 as const,
    background: '#888',
  };
  await sharp({ create }).composite(placed).toFile(path);
}
