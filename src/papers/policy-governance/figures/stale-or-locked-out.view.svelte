<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Holders, { BOTTOM, TOP, x } from '../marks/Holders.svelte';
  import type definition from './stale-or-locked-out.figure';
  import Stub from '../marks/Stub.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { lifetime, outage } = $derived(values);
  const { withdrawn, stranded } = $derived(scene);

  const [START, MINUTE, GRIP] = [tenth(x(0)), x(1) - x(0), 298];
  const width = (minutes: number): number => tenth(MINUTE * minutes);
  const track = { x: 0, y: GRIP - 22, width: 340, height: 44 };
  const stale = $derived(withdrawn.filter(({ open }) => open).length);
  const shut = $derived(stranded.filter(({ open }) => !open).length);
</script>

<div class="panels">
  <Panel
    height={324}
    title="Long tickets keep the door open too long"
    label="Five users lose their permission, but each one’s ticket keeps opening the hospital’s door until it expires. {stale} still get in a quarter of an hour later."
  >
    <text x={START} y="38" text-anchor="middle">permission withdrawn</text>
    <text class={['strong', stale ? 'harm' : 'safe']} x="340" y="52" text-anchor="end">
      {stale} of 5 still get in
    </text>
    <Holders {lifetime} users={withdrawn} entitled={false}>
      {#snippet trouble(left)}
        <rect
          class="harm"
          fill-opacity="0.3"
          x={START}
          y="-10"
          width={width(Math.min(left, 66))}
          height="20"
        />
        {const inside = $derived(left > 35)}
        <text
          class="harm halo"
          x={START + width(Math.min(left, 66)) + (inside ? -7 : 5)}
          y="4"
          text-anchor={inside ? 'end' : 'start'}
        >
          {Math.ceil(left)} min stale
        </text>
      {/snippet}
    </Holders>
    <text class="method strong" y={GRIP - 20}>Every ticket lasts {lifetime} min</text>
    <Stub x={4} y={GRIP - 13} width={width(lifetime)} height={26} role="method" />
    {#if lifetime >= 24}<text class="method" x="14" y={GRIP + 4}>ticket</text>{/if}
    <Handle
      {...figure.bind('lifetime')}
      x={4 + width(lifetime)}
      y={GRIP}
      valueAt={(point) => (point.x - 4) / MINUTE}
      {track}
      hint="stretch it, and watch the doors"
      hintSide="right"
    />
  </Panel>

  <Panel
    height={324}
    title="Short tickets lock honest users out"
    label="The same five users keep their permission, but the engine is down and cannot renew their tickets. {shut} find the door shut a quarter of an hour later."
  >
    <rect
      class="faint"
      fill-opacity="0.18"
      x={START}
      y={TOP}
      width={width(outage)}
      height={BOTTOM - TOP}
    />
    <text x={START} y="38" text-anchor="middle">the engine goes down</text>
    <text class={['strong', shut ? 'harm' : 'safe']} x="340" y="52" text-anchor="end">
      {shut} of 5 locked out
    </text>
    <Holders {lifetime} users={stranded} entitled>
      {#snippet trouble(left)}
        {#if left < outage}
          <rect
            class="harm"
            x={START + width(left)}
            y="-3"
            width={width(outage - left)}
            height="6"
          />
          <text
            class="harm halo"
            x={Math.min(START + width(outage) + 5, 206)}
            y={outage > 31 ? -6 : 4}
          >
            {Math.ceil(outage - left)} min waiting
          </text>
        {/if}
      {/snippet}
    </Holders>
    <text class="strong" x={START} y={GRIP - 20}>No new tickets for {outage} min</text>
    <rect
      class="faint"
      fill-opacity="0.4"
      x={START}
      y={GRIP - 13}
      width={width(outage)}
      height="26"
    />
    <Handle
      {...figure.bind('outage')}
      x={START + width(outage)}
      y={GRIP}
      valueAt={(point) => x.invert(point.x)}
      {track}
    />
  </Panel>
</div>
<div class="controls"><Slider {...figure.bind('withdrawal')} /></div>
