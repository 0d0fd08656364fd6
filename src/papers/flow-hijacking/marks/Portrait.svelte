<!-- A person with a block pattern for a face. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import Person from '../../../charts/marks/Person.svelte';
  import { runsOf } from './shapes';
  import { rowsOf, type Picture } from '../model/pictures';

  interface Props extends Point {
    pattern: Picture;
    role: string;
    /** The face's width. */
    size: number;
    hat?: boolean;
  }
  let { x, y, pattern, role, size, hat = false }: Props = $props();
</script>

<Person {x} y={y + size / 4} size={1.5 * size} {role}>
  {#snippet face()}
    <g transform="scale({size / 8}) translate(-4,-4)">
      <path class="thin" stroke-opacity="0.8" d={runsOf(rowsOf(pattern), (cell) => cell < 0)} />
      <rect class="thin" stroke-width="0.5" x="-0.2" y="-0.2" width="8.4" height="8.4" rx="1" />
    </g>
  {/snippet}
  {#if hat}<path
      class="ink"
      transform="scale({size / 8})"
      d="M-6,0v-1.1h3l.6,-3.2h4.8l.6,3.2h3v1.1z"
    />{/if}
</Person>
