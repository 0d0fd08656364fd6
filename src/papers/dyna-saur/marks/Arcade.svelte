<!-- Runs the game. Its state lives here, and starts afresh whenever the figure's does. -->
<script lang="ts" module>
  import { DT } from '../model/cartpole';

  /** Half speed. In real time the pole is down before a thumb can react. */
  const STEPS_PER_SECOND = 0.5 / DT;
  const STEPS_PER_PRESS = 5;
  /** How long after the reader lets go the random shoves resume. */
  const PATIENCE_STEPS = 50;
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { everyFrame } from '../../../charts/clock';
  import { prefersStill } from '../../../charts/motion.svelte';
  import { whole } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import { getParts } from '../../../charts/parts';
  import Show from '../../../charts/Show.svelte';
  import { clamp } from '../../../math/scalar';
  import Cart from './Cart.svelte';
  import { clip, DEGREE, physics, type State } from '../model/cartpole';
  import { step, type Game } from '../model/game';
  import type { Filter } from '../model/grid';
  import type { Outline } from '../model/outline';
  import { normals, wandering } from '../model/portable';
  import PushBar from './PushBar.svelte';
  import Sky from './Sky.svelte';

  interface Props {
    opening: Game;
    filter?: Filter;
    clear: Outline;
    safe: Outline;
    /** Sits beside the pause button. */
    control: Snippet;
    /** The other panels, which are handed the pole's recent states. */
    map: Snippet<[State[]]>;
  }
  let { opening, filter, clear, safe, control, map }: Props = $props();

  const world = physics(normals(1, 'game'));
  const shove = wandering(normals(1, 'game shoves'));

  let element: HTMLElement;
  let game = $derived(opening);
  let playing = $state(false);
  let holding = $state<'key' | 'pointer'>();
  /** How far the picture is from the last state but one to the last, so that it moves every frame. */
  let between = $state(1);
  let idleSteps = $state(PATIENCE_STEPS);
  const shoving = $derived(idleSteps > PATIENCE_STEPS);

  function advance(asked: number, steps = 1): void {
    for (let i = 0; i < steps; i++) game = step(game, asked, world, filter);
  }

  let wish = 0;
  function request(): number {
    // The last push lingers for a moment, so that a quick tap between two steps still counts.
    if (holding || idleSteps++ < 2) return wish;
    return shoving ? clip(shove()) : 0;
  }

  function onpush(push: number, by: 'key' | 'pointer'): void {
    [wish, idleSteps, holding] = [push, 0, by];
    game = { ...game, asked: push };
    if (!playing && by === 'key') advance(push, STEPS_PER_PRESS);
  }

  // While paused, time passes only under the reader's thumb.
  const shows = getParts();
  const running = $derived(shows('game') && (playing || holding === 'pointer'));
  $effect(() => {
    if (!running) return void (between = 1);
    return everyFrame(element, (seconds) => {
      for (between += seconds * STEPS_PER_SECOND; between > 1; between--) advance(request());
    });
  });

  onMount(() => {
    playing = !prefersStill();
  });

  function stepOnce(): void {
    playing = false;
    advance(game.asked, STEPS_PER_PRESS);
  }

  const trail = $derived.by(() => {
    const [from, to] = game.trail.slice(-2);
    const mix = (name: 'theta' | 'omega'): number => from[name] + between * (to[name] - from[name]);
    return game.trail.with(-1, { ...to, theta: mix('theta'), omega: mix('omega') });
  });
  const applied = $derived(clamp(game.asked, ...game.allowed));
</script>

<div class="panels" bind:this={element}>
  <Show part="game">
    <Panel
      height={280}
      label="A pole balances on a cart. A bar below shows the push asked for, and the pushes that the filter blocks."
    >
      <text x="334" y="16" text-anchor="end" data-score>
        largest lean {whole(game.best / DEGREE)}°, falls {game.falls}
      </text>
      <Sky {clear} {safe} />
      <Cart
        theta={trail[trail.length - 1].theta}
        rolled={game.rolled - (1 - between) * DT * game.drift}
        asked={game.asked}
        {applied}
        fallen={game.down > 0}
      />
      {#if game.down}
        <text class="harm strong halo" x="170" y="52" text-anchor="middle" style:font-size="22px">
          Toppled!
        </text>
      {/if}
      <rect class="grab" x="227" y="111" width="10" height="10" rx="2" />
      <text class="grab strong" x="242" y="120">{shoving ? 'random shove' : 'your push'}</text>
      {#if filter}<g class="method">
          <rect x="227" y="129" width="10" height="10" rx="2" />
          <text class="strong" x="242" y="138">filter’s push</text>
        </g>{/if}
      <PushBar
        asked={game.asked}
        allowed={game.allowed}
        {onpush}
        onrelease={() => (holding = undefined)}
      />
      {#snippet controls()}
        <div class="scrubber" style:flex="none">
          <button aria-label={playing ? 'Pause' : 'Play'} onclick={() => (playing = !playing)}>
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={playing ? 'M3 2h4v12H3zM9 2h4v12H9z' : 'M4 2l10 6-10 6z'} />
            </svg>
          </button>
          <button aria-label="Step forward" onclick={stepOnce}>
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d="M2 2l8 6-8 6zM11 2h3v12h-3z" />
            </svg>
          </button>
        </div>
        {@render control()}
      {/snippet}
    </Panel>
  </Show>
  {@render map(trail)}
</div>
