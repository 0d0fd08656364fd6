<script lang="ts">
  import Slider from '../../../charts/controls/Slider.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Holders from '../marks/Holders.svelte';
  import Stretches from '../marks/Stretches.svelte';
  import type definition from './stale-or-locked-out.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { lifetime, outage } = $derived(values);

  const withdrawn = $derived(
    figure.shows('others') ? scene.withdrawn : scene.withdrawn.slice(0, 1),
  );
</script>

{#snippet slider()}<Slider {...figure.bind('lifetime')} />{/snippet}

<div class="panels">
  <Show part="withdrawn">
    <Panel
      height={figure.shows('lifetime') ? 256 : 296}
      label="Users lose their approval, but each one’s ticket keeps opening the door until it expires."
      controls={figure.shows('lifetime') ? slider : undefined}
    >
      <Holders
        {lifetime}
        users={withdrawn}
        entitled={false}
        event="approval withdrawn"
        covered={!figure.shows('answers')}
      >
        <Show part="answers">
          <Stretches
            rows={withdrawn.map(({ left }) => [{ from: 0, to: left }])}
            role="harm"
            opacity={0.55}
          />
        </Show>
      </Holders>
    </Panel>
  </Show>
  <Show part="stranded">
    <Panel
      height={256}
      label="The same users keep their approval, but the desk is down and cannot renew their tickets."
    >
      <Holders {lifetime} users={scene.stranded} entitled event="the desk goes down">
        <Band x={[0, outage]} opacity={0.18} />
        <Stretches
          rows={scene.stranded.map(({ left }) =>
            left < outage ? [{ from: left, to: outage }] : [],
          )}
          role="harm"
          opacity={0.55}
        />
      </Holders>
      {#snippet controls()}
        {#if !figure.shows('withdrawn')}{@render slider()}{/if}
        <Show part="settings">
          <Slider {...figure.bind('outage')} />
          <Slider {...figure.bind('withdrawal')} />
        </Show>
      {/snippet}
    </Panel>
  </Show>
</div>
