<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { fixed } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { triangle } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Piles from '../marks/Piles.svelte';
  import Tug from '../marks/Tug.svelte';
  import type definition from './when-wording-helps.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const KINDS = [
    { kind: 'natural', title: 'A natural triplet: my ally sounds like me' },
    { kind: 'hard', title: 'A hard triplet: my opponent sounds like me' },
  ] as const;
  const STOPS = ['reversed', 'ignored', 'plain cosine', 'doubled'];
  const RAIL = 326;
  const x = scaleLinear([-1, 2], [28, 312]).clamp(true);
</script>

<div class="panels">
  <Panel
    height={356}
    label="I stand between my opponent and my ally. Stance pulls me towards my ally. At a positive weight, wording pulls towards my opponent in a hard triplet, and towards my ally in a natural one if the camps have slogans."
  >
    {#each KINDS as { kind, title }, i (kind)}
      <g transform="translate(0,{182 * i})">
        <text class="strong" y="14">{title}</text>
        <Tug {kind} margin={scene.average[kind]} lambda={values.lambda} />
      </g>
    {/each}
    {#snippet controls()}
      <Slider {...figure.bind('rho')} />
      <Slider {...figure.bind('eta')} />
    {/snippet}
  </Panel>

  <Panel
    height={356}
    label="Twenty triplets of each kind, sorted into a wrong pile and a right pile, above a rail that sets the weight on wording."
  >
    {#each KINDS as { kind }, i (kind)}
      <g transform="translate(0,{136 * i})">
        <Piles name={kind} margins={scene.cards[kind]} lambda={values.lambda} />
      </g>
    {/each}
    <text class="grab strong" y="287">Weight on wording: {fixed(2)(values.lambda)}</text>
    <path class="line faint" d="M28,{RAIL}H312" />
    {#each STOPS as stop, i (stop)}
      <circle class="muted" cx={tenth(x(i - 1))} cy={RAIL} r="2.5" />
      <text class="muted" x={tenth(x(i - 1))} y={RAIL + 26} text-anchor="middle">{stop}</text>
    {/each}
    <path class="ink" d={triangle({ x: x(scene.best), y: RAIL - 12 }, -4)} />
    <text x={tenth(x(scene.best))} y={RAIL - 20} text-anchor="middle">best</text>
    <Handle
      {...figure.bind('lambda')}
      x={x(values.lambda)}
      y={RAIL}
      valueAt={(point) => x.invert(point.x)}
      track={{ x: 0, y: RAIL - 22, width: 340, height: 44 }}
      hint="drag"
      hintSide="right"
    />
    {#snippet controls()}<Slider {...figure.bind('share')} />{/snippet}
  </Panel>
</div>
