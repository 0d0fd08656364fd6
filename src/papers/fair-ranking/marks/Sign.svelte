<script lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import { SIGNS } from './glyphs';

  interface Props extends Partial<Point> {
    shop: number;
    size?: number;
    role?: string;
  }
  let { shop, x = 0, y = 0, size = 16, role }: Props = $props();
</script>

<path
  class={role}
  fill-rule="evenodd"
  transform="translate({tenth(x)},{tenth(y)})scale({size / 16})"
  d={SIGNS[shop]}
/>
