<!-- A square picture around 0,0. Like a photograph, it keeps its colours in a dark theme. -->
<script lang="ts">
  import { FACES, STAR } from '../model/faces';
  import { SIDE, WHITE } from '../model/ovals';
  import type { Picture } from '../model/pictures';
  import { outlines } from './outlines';
  import type { Scene } from './scenes';
  import { levelsOf } from './shapes';

  interface Props {
    /** One of the eight people, or the logo. */
    who: number;
    size: number;
    scene?: Scene;
    /** A change to its pixels, laid over it at its true strength. */
    grain?: Picture;
    /** The role of a frame round it. */
    frame?: string;
  }
  let { who, size, scene = {}, grain, frame }: Props = $props();

  const LEVELS = 80;
  const { backdrop, ovals } = $derived(FACES[who] ?? STAR);
  const paths = $derived(
    [scene.behind, ovals, scene.front].flatMap((layer) => (layer ? outlines(layer) : [])),
  );
  const corner = $derived(-size / 2);
</script>

<g transform="translate({corner},{corner})scale({size / SIDE})">
  <rect width={SIDE} height={SIDE} fill={scene.backdrop ?? backdrop} />
  {#each paths as { fill, d }, i (i)}<path {fill} {d} />{/each}
  {#if grain}
    <g fill="none" shape-rendering="crispEdges">
      {#each levelsOf(grain, LEVELS) as { level, d } (level)}
        <path
          stroke={level > 0 ? '#fff' : '#000'}
          stroke-opacity={(Math.abs(level) / LEVELS / WHITE).toFixed(3)}
          {d}
        />
      {/each}
    </g>
  {/if}
</g>
{#if frame}
  <rect class={['line', frame]} x={corner} y={corner} width={size} height={size} />
{/if}
