import { remember } from '../../../math/remember';
import { rounded } from '../../../math/scalar';
import type { Oval } from '../model/ovals';

/** Clockwise, so that ovals of one colour can share a path. */
function outline({ x, y, rx, ry, top, bottom, tilt }: Oval): string {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((tilt * Math.PI) / 180));
  const corner = (down: number, side: number): string => {
    const [dx, dy] = [side * rx * Math.sqrt(1 - down ** 2), ry * down];
    return rounded([x + cos * dx - sin * dy, y + sin * dx + cos * dy], 2).join();
  };
  const arc = `A${rx},${ry} ${tilt} 0 1 `;
  return `M${corner(top, 1)}${arc}${corner(bottom, 1)}L${corner(bottom, -1)}${arc}${corner(top, -1)}z`;
}

/** A path for each run of ovals of one colour. */
export const outlines = remember((ovals: Oval[]) => {
  const paths: { fill: string; d: string }[] = [];
  for (const shape of ovals) {
    if (paths.at(-1)?.fill !== shape.colour) paths.push({ fill: shape.colour, d: '' });
    paths.at(-1)!.d += outline(shape);
  }
  return paths;
});
