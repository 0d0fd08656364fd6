<!-- Many small staves of one height, as a few paths. -->
<script lang="ts">
  import { tenth, type Box } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Performance } from '../model/music';
  import { notesOf } from './sound';
  import { head, rule, staveOf } from './stave';

  let { takes }: { takes: { box: Box; performance: Performance; expected: number[] }[] } = $props();

  const staves = travel(() =>
    takes.map(({ box, performance, expected }) =>
      staveOf(box, notesOf(performance), { seconds: 3.4, sung: false, expected }),
    ),
  );
  const notes = $derived(staves.current.flatMap(({ glyphs }) => glyphs));
  const blocks = $derived(
    staves.current.flatMap(({ glyphs, floor }) =>
      glyphs.map(({ left, width }) => rule(left, floor.y + floor.height / 2, width)),
    ),
  );
</script>

<path
  class="thin safe"
  stroke-width={tenth(staves.current[0].floor.height)}
  stroke-opacity="0.7"
  d={blocks.join('')}
/>
{#each ['method', 'harm'] as role (role)}
  {const some = $derived(
    notes.filter(({ missed }) => (missed === undefined) === (role === 'method')),
  )}
  <path
    class="thin {role}"
    stroke-width="2"
    stroke-opacity="0.25"
    stroke-linecap="round"
    d={some.map(({ x, y, tail }) => rule(x, y, tail)).join('')}
  />
  <path class={role} d={some.map(head).join('')} />
{/each}
