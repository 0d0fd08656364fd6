<!-- A person for each of a day’s visits, queuing towards us from doors at y = 0. They walk when the visits change. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { filled, type Vector } from '../../../math/linear';
  import { shopX, SKINS, TRIMS } from './street';

  let { visits, depth }: { visits: Vector; depth: number } = $props();

  const BODY: [glyph: string, colours: string[]][] = [
    ['m-5 0v-9h10v9h-4v-6h-2v6z', ['#39404a']],
    ['m-8-7v-7a8 8 0 0 1 16 0v7z', TRIMS.slice(0, 7)],
    ['m0-32a6.2 6.2 0 1 1-.1 0z', [...SKINS, SKINS[0]]],
    [
      'm-6.6-25a6.6 8 0 1 1 13.2 0l-3-4.5q-5 2.5-10.2 4.5z',
      ['#33262a', '#8a4226', '#33262a', '#e0a93b', '#8b929b'],
    ],
  ];
  const people = travel(() => {
    const step = Math.min(11.5, depth / Math.max(...visits));
    return visits.flatMap((count, shop) =>
      filled(Math.round(count), (i) => ({
        x: shopX(shop) + (i % 2 ? -7 : 9) + 2 * Math.sin(i),
        y: 26 + step * i,
      })),
    );
  });
  /** A path for each colour, painted from the legs up, so that heads stay in front of coats. */
  const layers = $derived.by(() => {
    const paths: Record<string, string> = {};
    for (const [glyph, colours] of BODY)
      people.current.forEach(({ x, y }, u) => {
        const colour = colours[(3 * u) % colours.length];
        paths[colour] = `${paths[colour] ?? ''}M${tenth(x)} ${tenth(y)}${glyph}`;
      });
    return Object.entries(paths);
  });
</script>

{#each layers as [fill, d] (fill)}<path {fill} {d} />{/each}
