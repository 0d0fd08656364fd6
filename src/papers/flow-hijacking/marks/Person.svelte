<!-- A head and shoulders, with a block pattern for a face. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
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

<g class={role} transform="translate({x},{y}) scale({size / 8}) translate(-4,-4)">
  <path d="M-2,12q0,-3 3,-3h6q3,0 3,3z" fill-opacity="0.45" />
  <path class="thin" stroke-opacity="0.8" d={runsOf(rowsOf(pattern), (cell) => cell < 0)} />
  <rect class="thin" stroke-width="0.5" x="-0.2" y="-0.2" width="8.4" height="8.4" rx="1" />
  {#if hat}<path class="ink" d="M-2,0v-1.1h3l.6,-3.2h4.8l.6,3.2h3v1.1z" />{/if}
</g>
