<!-- Makes drawn marks a button. `box` is the area that takes the tap and shows the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from '../geometry';
  import { getLive } from '../live';

  interface Props {
    box: Box;
    label: string;
    pressed?: boolean;
    ontap: () => void;
    children?: Snippet;
  }
  let { box, label, pressed, ontap, children }: Props = $props();
  const live = getLive();

  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    ontap();
  }
</script>

<rect
  class="tap reach"
  {...box}
  rx="6"
  role="button"
  aria-label={label}
  aria-pressed={pressed}
  aria-disabled={!live()}
  tabindex={live() ? 0 : -1}
  onclick={ontap}
  onkeydown={press}
/>
{@render children?.()}
