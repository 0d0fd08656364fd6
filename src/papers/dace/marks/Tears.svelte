<!-- Ragged holes in netting, and patches. A loose patch hangs by a corner from the hole it covered. -->
<script lang="ts" module>
  import { around, outline, PAINT, type Circle } from './pitch';

  const RAGGED = [0, 2, 4].map((turn) =>
    around([1.2, 0.8, 1.1, 0.85, 1.3, 0.8, 1.05, 0.75, 1.25, 0.85, 1.1, 0.8], turn).map(
      ([x, y]) => [1.1 * x, 0.9 * y],
    ),
  );
  const SEWN = around([1.3, 1.3, 1.3, 1.3], 0.7).map(([x, y]) => [x, 0.8 * y]);
  const LOOSE = around([0.95, 0.8, 1.05, 0.8], -0.3, [0.95, 1.25]);
</script>

<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';

  let { holes, patches = [] }: { holes: Circle[]; patches?: (Circle & { loose?: boolean })[] } =
    $props();

  const radii = travel(() => holes.map(({ r }) => r));
  const torn = (share: number, least: number): string =>
    holes
      .map((at, i) => {
        const r = radii.current[i];
        return r > least ? outline({ ...at, r: share * r }, RAGGED[i % 3]) : '';
      })
      .join('');
  const cloth = $derived(patches.map((at) => outline(at, at.loose ? LOOSE : SEWN)).join(''));
</script>

<g stroke-linejoin="round">
  <path fill={PAINT.harm} stroke="#ffd9b8" stroke-width="0.8" d={torn(1, 2.4)} />
  <path fill="#2a0b02" d={torn(0.62, 3.5)} />
  <path fill={PAINT.safe} stroke={PAINT.safe} stroke-width="4" d={cloth} />
  <path fill="none" stroke="#fff" stroke-width="1.2" stroke-dasharray="2.5 2" d={cloth} />
</g>
