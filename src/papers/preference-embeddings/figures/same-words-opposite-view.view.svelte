<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Face from '../marks/Face.svelte';
  import { coat } from '../marks/poses';
  import Pulls from '../marks/Pulls.svelte';
  import Resident from '../marks/Resident.svelte';
  import SentenceCard from '../marks/SentenceCard.svelte';
  import { CLEARANCE, corners, lambdaAt, ME } from '../marks/triangle';
  import type definition from './same-words-opposite-view.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const CAST = [
    { speaker: 'mine', look: 1, role: coat(true) },
    { speaker: 'opponent', look: 0, role: coat(false) },
    { speaker: 'ally', look: 5, role: coat(true) },
  ] as const;
  const OTHERS = [CAST[1], CAST[2]];

  const alone = $derived(Boolean(figure.shows('holders')));
  const bars = $derived(figure.shows('sum') ? 3 : figure.shows('wording') ? 2 : 1);
  const marked = $derived(Boolean(figure.shows('wording') || figure.shows('plate')));
  const points = $derived(corners(scene));
  const nearest = $derived(scene.ally > scene.opponent ? 'ally' : 'opponent');
  const plate = travel(() => points.ally.y + CLEARANCE);
  const deleted = $derived(figure.bind('deleted'));
</script>

<div class="panels">
  <Show part="cards">
    <Panel
      height={320}
      label="My sentence, my opponent’s and my ally’s, and how near each is to mine."
    >
      {#each CAST as { speaker, look, role }, i (speaker)}
        <At x={alone ? 15 : 28} y={4 + i * (alone ? 106 : 34)}>
          <Show part="holders">
            <path stroke="#a67c4e" stroke-width="3" d="M{98 + 76 * i},30v42" />
            <At x={80 + 76 * i} y={101} scale={1.22}><Resident {look} {role} /></At>
            {#if !i}<text class="blank strong" x="80" y="81" text-anchor="middle">me</text>{/if}
          </Show>
          {#if !alone}<At x={-15} y={17}><Face {look} /></At>{/if}
          <SentenceCard
            {speaker}
            {role}
            {marked}
            deleted={deleted.value}
            onchange={deleted.onchange}
          />
        </At>
      {/each}
      <Show part="map">
        <rect class="wash" y="108" width="340" height={plate.current - 108} rx="8" />
        {#each OTHERS as { speaker } (speaker)}
          <Line
            data={[ME, points[speaker]]}
            x="x"
            y="y"
            role={speaker === nearest ? 'ink' : 'faint'}
            width={speaker === nearest ? 5 : 1.5}
          />
        {/each}
        {#each CAST as { speaker, look, role } (speaker)}
          <At {...points[speaker]}>
            <circle class={role} r="16" />
            <At scale={1.2} dy={1}><Face {look} /></At>
          </At>
        {/each}
        <Label {...ME} dx={-20} dy={-14} strong role="method" text="me" />
        <Label
          {...points.opponent}
          dx={12}
          dy={-26}
          anchor="middle"
          strong
          role="baseline"
          text="opponent {fixed(2)(scene.opponent)}"
        />
        <Label
          {...points.ally}
          dx={20}
          dy={8}
          strong
          role="method"
          text="ally {fixed(2)(scene.ally)}"
        />
        <Show part="plate">
          <rect class="grab" y={plate.current} width="340" height="5" rx="2" />
          <Label
            x={334}
            y={Math.max(plate.current, 190)}
            dy={plate.current > 280 ? -12 : 32}
            anchor="end"
            strong
            role="grab"
            text="weight λ = {fixed(2)(values.lambda)}"
          />
          <Handle
            {...figure.bind('lambda')}
            x={190}
            y={plate.current}
            valueAt={lambdaAt}
            track={{ x: 0, y: ME.y, width: 340, height: 174 }}
            hint="push up"
          />
        </Show>
      </Show>
      <Show part="stance">
        <At x={26} y={316} scale={1.2}><Resident look={0} role={coat(false)} /></At>
        <At x={314} y={316} scale={1.2}><Resident look={5} role={coat(true)} hand={-1} /></At>
        <Chart top={120} bottom={6}>
          <Pulls stance={scene.stance} wording={scene.wording} count={bars} />
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="curves">
    <Panel
      height={320}
      label="Stance favours my ally and wording favours my opponent. The two similarities cross as the weight on wording falls."
    >
      <Show part="pulls">
        <Chart bottom={216}><Pulls stance={scene.stance} wording={scene.wording} /></Chart>
      </Show>
      <Chart
        x={[0, 1]}
        y={[-1, 1]}
        top={figure.shows('pulls') ? 122 : 14}
        left={46}
        right={24}
        bottom={48}
      >
        <Axis side="left" grid ticks={[-1, 0, 1]} label="similarity to me" />
        <Axis side="bottom" ticks={[0, 0.5, 1]} label="weight on wording, λ" />
        <Rule x={values.lambda} role="grab" />
        {#each OTHERS as { speaker, role } (speaker)}
          <Line data={scene.curve} x="lambda" y={speaker} {role} />
          <Dots data={[scene]} x={() => values.lambda} y={speaker} {role} r={5} />
          <Label
            x={0.1}
            y={speaker === 'ally' ? 0.88 : -0.62}
            dx={4}
            strong
            {role}
            text={speaker}
          />
        {/each}
        <Grab {...figure.bind('lambda')} y={-1} dy={-8} />
      </Chart>
    </Panel>
  </Show>
</div>
