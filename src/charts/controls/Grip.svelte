<!-- What Handle and PointHandle share: dragging, tapping the track, focus, and the first-use hint. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { Box, Point } from '../geometry';

  export interface Placement extends Point {
    /** Tapping here moves the handle there, for readers who cannot drag. Draw tappable marks after it. */
    track: Box;
    /** A word or two beside the handle, until it is first used. */
    hint?: string;
    hintSide?: 'above' | 'below' | 'left' | 'right';
    /** A shape to use in place of the dot, drawn around 0,0. */
    children?: Snippet;
  }
</script>

<script lang="ts">
  import type { AriaAttributes } from 'svelte/elements';
  import { isAuthored } from '../authored';
  import { pointerIn, tenth } from '../geometry';
  import { getLive } from '../live';
  import { holdStill } from './touch';

  interface Props extends Placement {
    aria: AriaAttributes;
    onmove: (to: Point) => void;
    /** Returns whether the key meant something. */
    onkey: (event: KeyboardEvent) => boolean;
  }
  let { x, y, track, hint, hintSide = 'above', children, aria, onmove, onkey }: Props = $props();

  const HINTS = {
    above: { y: -17, 'text-anchor': 'middle' },
    below: { y: 26, 'text-anchor': 'middle' },
    left: { x: -16, y: 4, 'text-anchor': 'end' },
    right: { x: 16, y: 4 },
  };
  const live = getLive();
  let offset = $state<Point>();
  let used = $state(false);
  // The hint is placed for where the handle starts; elsewhere it could cover a label. A link can
  // start the handle anywhere, so there it has no hint.
  // svelte-ignore state_referenced_locally
  const origin = isAuthored() && { x, y };
  const unmoved = $derived(origin && Math.hypot(x - origin.x, y - origin.y) < 0.5);

  function grab(event: PointerEvent & { currentTarget: SVGElement }): void {
    if (event.button !== 0) return;
    const pointer = pointerIn(event.currentTarget, event);
    offset = { x: x - pointer.x, y: y - pointer.y };
    used = true;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent & { currentTarget: SVGElement }): void {
    if (!offset) return;
    const pointer = pointerIn(event.currentTarget, event);
    onmove({ x: pointer.x + offset.x, y: pointer.y + offset.y });
  }

  function press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || !onkey(event)) return;
    used = true;
    event.preventDefault();
  }
</script>

<rect
  class="track"
  {...track}
  aria-hidden="true"
  onclick={(event) => onmove(pointerIn(event.currentTarget, event))}
/>
<g
  class={['handle', { held: offset }]}
  transform="translate({tenth(x)},{tenth(y)})"
  role="slider"
  aria-valuenow={aria['aria-valuenow']}
  {...aria}
  aria-disabled={!live()}
  tabindex={live() ? 0 : -1}
  onpointerdown={grab}
  onpointermove={drag}
  onlostpointercapture={() => (offset = undefined)}
  onkeydown={press}
  {@attach holdStill}
>
  <circle class="reach" r="22" />
  {#if children}{@render children()}{:else}<circle class="dot" r="8" />{/if}
  {#if hint && !used && unmoved}<text class="hint halo" {...HINTS[hintSide]}>{hint}</text>{/if}
</g>
