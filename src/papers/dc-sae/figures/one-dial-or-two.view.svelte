<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed } from '../../../charts/format';
  import type { Point } from '../../../charts/geometry';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Contest from '../marks/Contest.svelte';
  import Dial from '../marks/Dial.svelte';
  import type definition from './one-dial-or-two.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const CURVES = [
    { name: 'pull', role: 'method', at: { x: 84, y: 0.32 } },
    { name: 'push', role: 'safe', at: { x: 12, y: 0.5 } },
    { name: 'total', role: 'ink', at: { x: 32, y: 0.66 } },
  ] as const;
  const [pulled, pushed] = $derived(['pull', 'push'].map((part) => Boolean(figure.shows(part))));
  const whole = $derived(pushed ? { y: 186, radius: 148 } : { y: 232, radius: 180 });
  const HALF = { y: 178, radius: 94 };
</script>

{#snippet names(ada: Point, bo: Point)}
  <Label {...ada} dx={8} dy={23} anchor="middle" strong text="Ada’s Twinkle" />
  <Label {...bo} dx={24} dy={values.angle < 20 ? -28 : -4} strong text="Bo’s Twinkle" />
{/snippet}

{#snippet split()}<Switch {...figure.bind('split')} />{/snippet}

<div class="panels">
  <Show part="dial">
    <Panel
      controls={figure.shows('split') ? split : undefined}
      height={320}
      label="Codes as arrows on a dial, and a bar for each rule that shares out two scores."
    >
      <Dial
        x={22}
        {...values.split ? HALF : whole}
        control={figure.bind('angle')}
        role={values.split ? 'method' : 'grab'}
        other={pulled}
        copy={pushed && !values.split}
        children={values.split ? undefined : names}
      />
      {#if values.split}
        <Dial
          x={192}
          {...HALF}
          radius={84}
          control={figure.bind('second')}
          role="safe"
          other={false}
          copy
        />
        <Label x={84} y={18} strong size={16} role="method" text="identity" />
        <Label x={254} y={18} strong size={16} role="safe" text="variation" />
      {/if}
      <Show part="cosine">
        <Label
          x={170}
          y={274}
          size={16}
          text="cosine of {values.angle}° = {fixed(2)(scene.cosine)}"
        />
        <Label
          x={170}
          y={300}
          size={16}
          strong
          text="Bo’s score = exp({fixed(2)(scene.cosine)} / 0.3) = {fixed(1)(scene.pull.scores[0])}"
        />
      </Show>
      <Show part="pull">
        <Contest
          duel={scene.pull}
          title="Pull: Bo should win"
          names={['Bo', 'Bridge']}
          role="method"
          y={pushed ? 236 : 276}
        />
      </Show>
      <Show part="push">
        <Contest
          duel={scene.push}
          title="Push: copy should win"
          names={['copy', 'Bo']}
          role="safe"
          y={286}
        />
      </Show>
    </Panel>
  </Show>

  <Show part="curves">
    <Panel
      height={320}
      title="Loss, with both rules on one code"
      label="As Bo’s angle grows, the pull’s loss rises and the push’s falls. Their total is least at 60 degrees."
    >
      <Chart x={[0, 90]} y={[0, 0.8]} left={34} right={24} top={32} bottom={56}>
        <Axis side="left" grid />
        <Chart x={[0, 90]} bottom={-14}>
          <Axis
            side="bottom"
            ticks={[0, 30, 60, 90]}
            format={(angle) => `${angle}°`}
            label="Bo’s angle"
          />
        </Chart>
        <Rule x={values.angle} role="grab" dashed />
        {#each CURVES as { name, role, at } (name)}
          <Line
            data={scene.curves}
            x="angle"
            y={name}
            {role}
            width={name === 'total' ? 3.5 : undefined}
          />
          <Label {...at} {role} strong text={name} />
        {/each}
        {#if !values.split}
          <Dots data={[scene]} x={() => values.angle} y="total" r={6} />
          <Label
            x={values.angle}
            y={scene.total}
            dx={values.angle < 10 ? 12 : 0}
            dy={values.angle < 10 ? -12 : -28}
            strong
            text={fixed(3)(scene.total)}
          />
        {/if}
        <Grab {...figure.bind('angle')} y={0} />
      </Chart>
    </Panel>
  </Show>
</div>
