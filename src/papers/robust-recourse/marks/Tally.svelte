<!-- One kind of advice as coins paid and letters honoured. Lined up, they are the plane's two axes. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { tenth, type Point } from '../../../charts/geometry';
  import { cross, disc } from '../../../charts/glyphs';
  import { travel } from '../../../charts/motion.svelte';
  import { COIN, filling, FLOOR, LEFT, LETTER } from './prices';

  let { cost, survival, lined }: { cost: number; survival: number; lined: boolean } = $props();

  const places = travel(() => ({
    letters: range(10).map((i) =>
      lined
        ? [LEFT - 14, FLOOR - LETTER * (i + 0.5), 0.42]
        : [36 + 67 * (i % 5), 240 + 52 * Math.floor(i / 5), 1],
    ),
    coins: lined ? [LEFT, FLOOR + 12, COIN / 20] : [128, 137, 1.7],
  }));
  const transform = ([x, y, scale]: number[]): string => `translate(${x},${y})scale(${scale})`;

  /** The `i`th coin of the row, cut off after a part of its width. */
  function coin(i: number, part: number, r = 9.5): string {
    const [x, cut] = [20 * i + 10, Math.max(-r, Math.min(r - 0.001, 20 * part - 10))];
    const half = Math.sqrt(r * r - cut * cut).toFixed(2);
    return `M${(x + cut).toFixed(2)},${half}A${r},${r} 0 ${cut > 0 ? 1 : 0} 1 ${(x + cut).toFixed(2)},-${half}z`;
  }
  const paid = (r?: number): string =>
    range(Math.ceil(cost))
      .map((i) => coin(i, filling(cost, i), r))
      .join('');
  const RULER = range(14)
    .map((i) => coin(i, 1))
    .join('');

  /** One layer of an envelope, as path data, so that all ten share an element. */
  type Layer = (at: Point, scale: number, kept: number) => string;
  const green: Layer = ({ x, y }, s, kept) =>
    `M${tenth(x - 29 * s)},${tenth(y + 22 * s)}h${tenth(58 * s)}v${tenth(-44 * s * kept)}h${-tenth(58 * s)}z`;
  const sheet: Layer = (at, s) => green(at, s, 1);
  const folded: Layer = (at, s) =>
    `${green(at, s, 1)}m0,${tenth(-44 * s)}l${[29, 22, 29, -22].map((step) => tenth(step * s))}`;
  const seal: Layer = (at, s) => disc(at, 10 * s);
  const crossed: Layer = (at, s) => disc(at, 10 * s) + cross(at, tenth(4.5 * s));
  const tick: Layer = ({ x, y }, s) =>
    `M${tenth(x - 5 * s)},${tenth(y)}l${[3.5, 4, 6.5, -8].map((step) => tenth(step * s))}`;
  const drawn = (layer: Layer, wanted: (kept: number) => boolean = () => true): string =>
    places.current.letters
      .map(([x, y, scale], i) => {
        const kept = filling(survival / 10, i);
        return wanted(kept) ? layer({ x, y }, scale, kept) : '';
      })
      .join('');
</script>

<g transform={transform(places.current.coins)} stroke="#a87a12" stroke-width="1.1">
  {#if lined}<path fill="#f5c842" fill-opacity="0.3" d={RULER} />{/if}
  <path fill="#f5c842" d={paid()} />
  <path fill="#fbe08a" stroke-width="0.6" d={paid(6.3)} />
</g>
<g stroke-width={2 * places.current.letters[0][2]} stroke-linejoin="round">
  <path fill="#fde6d6" d={drawn(sheet)} />
  <path fill="#5fc9a4" d={drawn(green, (kept) => kept > 0)} />
  <path fill="none" stroke="#b8430a" d={drawn(folded, (kept) => kept < 1)} />
  <path fill="none" stroke="#00624b" d={drawn(folded, (kept) => kept === 1)} />
  <path fill="#fff" stroke="#b8430a" d={drawn(crossed, (kept) => !kept)} />
  <path fill="#00755a" stroke="#fff" d={drawn(seal, (kept) => kept === 1)} />
  <path fill="none" stroke="#fff" d={drawn(tick, (kept) => kept === 1)} />
</g>
