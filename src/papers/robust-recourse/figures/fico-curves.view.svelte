<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import { whole } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import { diamond } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Mira from '../marks/Mira.svelte';
  import { FLOOR, LEFT, placeOf } from '../marks/prices';
  import Stopwatches from '../marks/Stopwatches.svelte';
  import Street from '../marks/Street.svelte';
  import Tally from '../marks/Tally.svelte';
  import type definition from './fico-curves.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** Each curve's name starts this step away from its strictest setting. DiRARTE's overlap, so theirs are places in a key. */
  const LOOKS = {
    standard: { name: 'cheapest', role: 'reported', forest: [12, 14], boosting: [12, 14] },
    robx: { name: 'RobX', role: 'baseline', forest: [-54, 30], boosting: [-30, 36] },
    betarobust: { name: 'BetaRobust', role: 'ink', forest: [12, 70], boosting: [16, 24] },
    wasserstein: { name: 'Wasserstein', role: 'method', forest: [230, 142], boosting: [86, 118] },
    'chi-squared': { name: 'chi-squared', role: 'method', forest: [230, 158], boosting: [86, 135] },
  };
  const SHARES = [25, 50, 75, 100];

  const forest = $derived(values.model === 'forest');
  const subject = $derived(forest ? 'forests' : 'boosted trees');
  const lined = $derived(!figure.shows('street'));
  const { cost, survival } = $derived(scene.standard);
  const curves = travel(() =>
    scene.methods.map(({ cost, survival }) => cost.map((paid, i) => placeOf(paid, survival[i]))),
  );
  const ceiling = $derived(scene.robx.survival.at(-1)!);
  const mira = $derived(
    !lined ? { x: 64, y: 72 } : { x: 296, y: forest ? 216 : 82, scale: forest ? 0.62 : 0.45 },
  );
  const drawn = (method: string): boolean =>
    method === 'standard' ||
    Boolean(figure.shows(method === 'robx' || method === 'betarobust' ? 'rivals' : 'dirarte'));
  const byTime = $derived([...scene.methods].sort((a, b) => a.seconds - b.seconds));
</script>

{#snippet model()}<Choice {...figure.bind('model')} />{/snippet}

<div class="panels">
  <Show part="curves">
    <Panel
      height={320}
      title={lined ? `Letters honoured by retrained ${subject}` : undefined}
      label="As reported, the share of advice that survives retraining against its cost, with a curve for each method."
      controls={figure.shows('model') ? model : undefined}
    >
      <Show part="street">
        <Street />
        <text
          data-theme="light"
          class="strong reported"
          x="170"
          y="112"
          font-size="17"
          text-anchor="middle"
        >
          cost {cost[0]}
        </text>
        <text x="6" y="202" font-size="16">
          <tspan class="strong reported" font-size="30">{whole(survival[0])}%</tspan>
          still honoured after retraining
        </text>
      </Show>
      {#if lined}
        {const cheapest = $derived(curves.current[0][0])}
        <path
          class="rule"
          d={[0, ...SHARES].map((share) => `M${LEFT},${placeOf(0, share).y}H338`).join('')}
        />
        <g class="muted">
          {#each SHARES as share (share)}
            <text x="34" y={placeOf(0, share).y + 4} text-anchor="end">{share}%</text>
          {/each}
          {#each [0, 5, 10] as tick (tick)}
            <text x={placeOf(tick, 0).x} y={FLOOR + 38} text-anchor="middle">{tick}</text>
          {/each}
          <text x="54" y={FLOOR + 17} text-anchor="end">cost</text>
        </g>
        <path class="thin dashed reported" d="M{LEFT},{cheapest.y}H{cheapest.x}V{FLOOR}" />
        <Show part="dirarte">
          {#if forest}
            <path class="thin method" stroke-width="1.6" d="M321,54Q252,34 184,58m4,-7l-4,7l8,2" />
            <text class="strong method" x="254" y="37" font-size="14" text-anchor="middle">
              under half the cost
            </text>
          {:else}
            <path
              class="harm"
              fill-opacity="0.09"
              d="M{LEFT},{placeOf(0, 100).y}H338V{placeOf(0, ceiling).y}H{LEFT}z"
            />
            <text class="strong harm" x="70" y="76" font-size="15">
              No method tops {whole(ceiling)}%
            </text>
          {/if}
          <text class="strong method" x={forest ? 230 : 86} y={forest ? 126 : 101} font-size="15">
            DiRARTE
          </text>
        </Show>
        {#each scene.methods as { method, survival }, i (method)}
          {const { name, role, ...steps } = $derived(LOOKS[method])}
          {const [dx, dy] = $derived(steps[values.model])}
          {const points = $derived(curves.current[i])}
          {const end = $derived(points.at(-1)!)}
          {const keyed = $derived(role === 'method')}
          {#if drawn(method)}
            <g class={role}>
              <path
                class={['line', { dashed: method === 'wasserstein' }]}
                style:stroke-width={method === 'wasserstein' ? 2 : 3}
                d={polyline(points.map(({ x, y }) => [x, y]))}
              />
              <path
                class={{ hollow: method === 'wasserstein' }}
                d={points.map((at) => diamond(at, at === end ? 7.5 : 4)).join('')}
              />
              {#if method === 'betarobust'}<path
                  class="thin"
                  d="M{end.x},{end.y}l{dx},{dy - 12}"
                />{/if}
              {#if keyed}
                <path
                  class={{ hollow: method === 'wasserstein' }}
                  d={diamond({ x: dx - 10, y: dy - 4.5 }, 6)}
                />
              {/if}
              <text class="strong halo" x={keyed ? dx : end.x + dx} y={keyed ? dy : end.y + dy}>
                {name}
                {whole(survival.at(-1)!)}%
              </text>
            </g>
          {/if}
        {/each}
      {/if}
      <At {...mira}><Mira mood={!lined ? 'unsure' : forest ? 'glad' : 'sad'} /></At>
      <Tally cost={cost[0]} survival={survival[0]} {lined} />
    </Panel>
  </Show>
  <Show part="seconds">
    <Panel
      height={320}
      title="Seconds to advise everyone, with {subject}"
      label="As reported, each method’s running time. A robust method’s covers all five of its settings."
      controls={figure.shows('model') && !figure.shows('curves') ? model : undefined}
    >
      {#each byTime as { method, name, seconds }, row (method)}
        <g class={LOOKS[method].role} transform="translate(1,{65 + 59 * row})">
          <text class="strong" y="-25">{name}: {seconds}</text>
          <Stopwatches {seconds} />
        </g>
      {/each}
      <At x={272} y={84} scale={0.95}><Mira mood="glad" /></At>
      <text class="strong method" x="272" y="188" font-size="14" text-anchor="middle">
        hardly a longer wait
      </text>
      <path class="thin method" stroke-width="1.6" d="M200,184H80m7,-5l-7,5l7,5" />
    </Panel>
  </Show>
</div>
