<script lang="ts">
  import Handle from '../../../charts/controls/Handle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Clock, { placeOf, positionAt, RADIUS } from '../marks/Clock.svelte';
  import Hospital from '../marks/Hospital.svelte';
  import Seal from '../marks/Seal.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import Usher from '../marks/Usher.svelte';
  import { POSITIONS, PUBLIC, SECRET } from '../model/clock';
  import type definition from './seal-by-hand.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const CENTRE = { x: 132, y: 168 };
  const sealing = $derived(Boolean(figure.shows('sealing')));
  const checking = $derived(Boolean(figure.shows('checking')));
  const seal = $derived(sealing ? scene.right : values.seal);
  const sealed = $derived(sealing || checking);
  const role = $derived(sealing ? 'method' : scene.open ? 'safe' : 'harm');
  const grip = $derived({ x: CENTRE.x + placeOf(seal).x, y: CENTRE.y + placeOf(seal).y });

  const division = (power: number): string =>
    `${whole(power)} = ${whole(Math.floor(power / POSITIONS))} × ${POSITIONS} + ${power % POSITIONS}`;
</script>

{#snippet control()}<Slider {...figure.bind('hour')} />{/snippet}

<div class="panels">
  <Show part="clock">
    <Panel
      controls={figure.shows('hour') ? control : undefined}
      height={320}
      label="A ticket, and a clock of 33 positions on which its seal is made and checked."
    >
      <At x={CENTRE.x} y={20}>
        <Ticket width={220} height={36} />
        <Label
          dx={-94}
          anchor="start"
          size={15}
          strong
          halo={false}
          text="until hour {values.hour}"
        />
        {#if sealed}
          <At x={28}><Seal /></At>
          <Label dx={44} size={15} strong halo={false} role="method" text="seal {seal}" />
        {/if}
      </At>
      <At {...CENTRE}>
        <Clock
          ringed={values.hour}
          hops={sealing ? scene.sealing : checking ? scene.checking : []}
          {role}
        />
      </At>
      {#if sealed}<At {...grip} scale={0.8}><Seal /></At>{/if}
      <At x={296} y={200}>
        <Hospital open={scene.open} covered={!checking} />
        <At x={34}><Usher /></At>
      </At>
      <Show part="sealing">
        <Label
          x={170}
          y={309}
          size={15}
          strong
          role="method"
          text="Desk: {values.hour}⁷ = {division(values.hour ** SECRET)}"
        />
      </Show>
      <Show part="checking">
        <Label
          x={170}
          y={309}
          size={15}
          strong
          {role}
          text="Usher: {seal}³ = {division(seal ** PUBLIC)}"
        />
        <Label
          x={298}
          y={222}
          strong
          {role}
          text="{scene.landing} {scene.open ? '=' : '≠'} {values.hour}"
        />
      </Show>
      <Show part="seal">
        <Handle
          {...figure.bind('seal')}
          {...grip}
          track={{
            x: CENTRE.x - RADIUS,
            y: CENTRE.y - RADIUS,
            width: 2 * RADIUS,
            height: 2 * RADIUS,
          }}
          valueAt={({ x, y }) => positionAt({ x: x - CENTRE.x, y: y - CENTRE.y })}
        >
          <Seal role="grab" />
        </Handle>
      </Show>
    </Panel>
  </Show>
</div>
