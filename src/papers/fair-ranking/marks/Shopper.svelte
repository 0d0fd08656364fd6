<script lang="ts">
  import { SHOPPER } from './glyphs';

  interface Props {
    x?: number;
    y?: number;
    size?: number;
    role?: string;
  }
  let { x = 0, y = 0, size = 22, role }: Props = $props();
</script>

<path class={role} transform="translate({x},{y})scale({size / 10})" d="M0-5{SHOPPER}" />
