<!-- Fog on the river: a puff at every other foggy node of the grid, which melts away when the node clears. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { disc } from '../../../charts/glyphs';
  import { travel } from '../../../charts/motion.svelte';
  import { COLUMNS, NODES } from '../model/pilot';
  import { scatter } from './glyphs';

  let { fog }: { fog: string } = $props();

  const layout = getLayout();
  const PUFFS = NODES.flatMap((place, node) => {
    const [column, row] = [node % COLUMNS, Math.floor(node / COLUMNS)];
    return row % 2 || (column + row / 2) % 2
      ? []
      : [{ node, x: layout().x(place[0]), y: layout().y(place[1]) }];
  });
  const radii = travel(() =>
    PUFFS.map(({ node }) => Number(fog[node]) * (9.5 + 3 * scatter(node))),
  );
  const puffs = (every: number, size: number): string =>
    PUFFS.map((puff, i) =>
      radii.current[i] > 0.5 && scatter(i) * every < 1 ? disc(puff, size * radii.current[i]) : '',
    ).join('');
</script>

<path
  fill="var(--rule)"
  stroke="var(--faint)"
  stroke-width="2"
  paint-order="stroke"
  opacity="0.95"
  d={puffs(1, 1)}
/>
<path class="faint" opacity="0.13" d={puffs(4, 1.25)} />
