<script lang="ts">
  import { area } from 'd3-shape';
  import Panel from '../../../charts/Panel.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type { Outcome } from '../model/behaviour';
  import type definition from './knob-decision-map.figure';
  import KnobAxis, { knobX, LEFT, RIGHT } from '../marks/KnobAxis.svelte';
  import MapKey from '../marks/MapKey.svelte';
  import RequestMap from '../marks/RequestMap.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const curve = $derived(scene.curve);

  const STRIP = 92;
  const adapters = $derived([
    { key: 'dial', name: 'DIAL', role: 'method', x: 4, top: 28 },
    {
      key: 'film',
      name: values.clamp ? 'FiLM, clamped' : 'FiLM',
      role: 'baseline',
      x: 180,
      top: 134,
    },
  ] as const);

  type Edge = (shares: Record<Outcome, number>) => number;
  const LAYERS: { role: string; opacity: number; from: Edge; to: Edge }[] = [
    { role: 'faint', opacity: 0.55, from: () => 0, to: ({ refused }) => refused },
    { role: 'harm', opacity: 0.9, from: ({ refused }) => refused, to: ({ right }) => 1 - right },
    { role: 'safe', opacity: 0.22, from: ({ right }) => 1 - right, to: () => 1 },
  ];
  function band(key: 'dial' | 'film', top: number, from: Edge, to: Edge): string | null {
    const y = (share: number): number => top + STRIP * (1 - share);
    return area<(typeof curve)[number]>(
      ({ c }) => knobX(c),
      (point) => y(from(point[key])),
      (point) => y(to(point[key])),
    ).digits(1)(curve);
  }
</script>

<div class="panels">
  <Panel
    height={280}
    label="Two maps of 576 requests, marked as answered rightly, refused or answered wrongly."
  >
    <MapKey y={14} />
    {#each adapters as { key, name, role, x } (key)}
      <text class="strong {role}" {x} y="37">{name}</text>
      <RequestMap map={scene[key]} {x} y={44} c={values.c} />
    {/each}
    <KnobAxis control={figure.bind('c')} top={238} y={238} />
  </Panel>

  <Panel
    height={280}
    title="The mix of replies at every setting"
    label="DIAL’s mix of replies stops changing outside the trained range. FiLM’s fills with wrong answers unless it is clamped."
  >
    {#each adapters as { key, role, top } (key)}
      {#each LAYERS as layer (layer.role)}
        <path class={layer.role} opacity={layer.opacity} d={band(key, top, layer.from, layer.to)} />
      {/each}
      <text class="strong {role}" x={LEFT - 5} y={top + STRIP / 2 + 4} text-anchor="end">
        {key === 'dial' ? 'DIAL' : 'FiLM'}
      </text>
    {/each}
    <text x={LEFT + 6} y="46">right answers</text>
    <text x={RIGHT - 8} y="112" text-anchor="end">refusals</text>
    {#if curve[0].film.wrong > 0.05}
      <text
        class="harm strong halo"
        x={LEFT + 6}
        y={128 + STRIP * curve[0].film.right + (curve[0].film.right < 0.2 ? 22 : 0)}
      >
        wrong answers
      </text>
    {/if}
    <KnobAxis control={figure.bind('c')} top={28} y={238} />
  </Panel>
</div>
<div class="controls"><Switch {...figure.bind('clamp')} /></div>
