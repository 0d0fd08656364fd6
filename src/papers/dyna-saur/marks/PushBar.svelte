<!-- The game's control: a push from full left to full right, which lasts while it is held. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { pointerIn, tenth } from '../../../charts/geometry';
  import { getLive } from '../../../charts/live';
  import { ARROWS } from '../../../charts/range';
  import { holdStill } from '../../../charts/controls/touch';
  import Blocked from './Blocked.svelte';

  interface Props {
    /** Whoever is asking: the reader, or the random shoves. */
    asked: number;
    allowed: [number, number];
    onpush: (push: number, by: 'key' | 'pointer') => void;
    onrelease: () => void;
  }
  let { asked, allowed, onpush, onrelease }: Props = $props();

  const [Y, LEFT, RIGHT] = [236, 24, 316];
  const x = scaleLinear([-1, 1], [LEFT, RIGHT]).clamp(true);
  const live = getLive();

  let handle: SVGGElement;
  let held = $state(false);
  let key: string | undefined;
  /** Only the reader's own pushes are announced. */
  let last = $state(0);

  const [low, high] = $derived(allowed.map((push) => tenth(x(push))));
  const wider = $derived(low - LEFT > RIGHT - high ? [LEFT, low] : [high, RIGHT]);

  function push(value: number, by: 'key' | 'pointer'): void {
    last = value;
    onpush(value, by);
  }

  function slide(event: PointerEvent): void {
    if (held) push(x.invert(pointerIn(handle, event).x), 'pointer');
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    held = true;
    slide(event);
  }

  function release(): void {
    if (held || key) onrelease();
    held = false;
    key = undefined;
  }

  /** With nothing focused, the sideways arrows play at once, as long as the bar is in sight. */
  function press(event: KeyboardEvent): void {
    const side = ARROWS[event.key]?.[0];
    if (!side || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { top, bottom } = handle.getBoundingClientRect();
    const mine = event.target === handle || event.target === document.body;
    if (!mine || bottom < 0 || top > innerHeight) return;
    event.preventDefault();
    key = event.key;
    push(side, 'key');
  }
</script>

<svelte:window
  onkeydown={press}
  onkeyup={(event) => event.key === key && release()}
  onblur={release}
/>

<rect class="grab" opacity="0.13" x={LEFT} y={Y - 13} width={RIGHT - LEFT} height="26" />
<Blocked d="M{LEFT},{Y - 13}H{low}v26H{LEFT}zM{RIGHT},{Y - 13}H{high}v26H{RIGHT}z" />
<path class="thin faint" d="M{LEFT},{Y - 13}H{RIGHT}v26H{LEFT}zM170,{Y + 13}v5" />
{#each [low, high] as edge, i (i)}
  {#if edge > LEFT + 1 && edge < RIGHT - 1}<path class="line method" d="M{edge},{Y - 16}v32" />{/if}
{/each}
{#if wider[1] - wider[0] > 135}
  <text
    class="method strong halo"
    x={wider[0] === LEFT ? LEFT + 26 : RIGHT - 26}
    y={Y + 4.5}
    text-anchor={wider[0] === LEFT ? 'start' : 'end'}
  >
    filter blocks this
  </text>
{/if}
<text class="muted" x={LEFT} y={Y + 35}>left</text>
<text class="muted" x={RIGHT} y={Y + 35} text-anchor="end">right</text>
<text class="hint" x="170" y={Y + 35} text-anchor="middle">hold here to push, or use ← →</text>

<g role="presentation" onpointerdown={grab} onpointermove={slide} onlostpointercapture={release}>
  <!-- A finger on the sky may still scroll the page; one on the bar may not. -->
  <rect class="track" y="26" width="340" height={Y - 50} />
  <rect
    class="track"
    y={Y - 24}
    width="340"
    height="64"
    style:touch-action="none"
    {@attach holdStill}
  />
  <g
    bind:this={handle}
    class={['handle', { held }]}
    transform="translate({tenth(x(asked))},{Y})"
    role="slider"
    aria-label="Push the cart: hold the left or right arrow key"
    aria-valuemin="-1"
    aria-valuemax="1"
    aria-valuenow={last}
    aria-valuetext={last
      ? `${Math.round(Math.abs(10 * last))} newtons ${last < 0 ? 'left' : 'right'}`
      : 'no push'}
    aria-disabled={!live()}
    tabindex={live() ? 0 : -1}
    {@attach holdStill}
  >
    <circle class="reach" r="22" />
    <circle class="dot" r="11" />
  </g>
</g>
