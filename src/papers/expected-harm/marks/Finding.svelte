<!-- What the paper found, over the Stairs. The arrows give directions, and have no scale. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { reported } from '../reported';
  import { LANE_WIDTH } from './lanes';

  const [LEFT, RIGHT, HIGH, LOW] = [10, 330, 30, 106];
  const [SHADE_TOP, FLOOR] = [136, 280];
  const EXAMPLES = 'of Olmo-3’s\nsafety examples';
</script>

<Arrow from={{ x: LEFT, y: HIGH }} to={{ x: RIGHT, y: LOW }} role="ink" />
<Arrow from={{ x: LEFT, y: LOW }} to={{ x: RIGHT, y: HIGH }} role="reported" halo />
<Label x={0} y={HIGH} dx={4} dy={-17} strong text="chance someone acts" />
<Label x={340} y={HIGH} dx={-4} dy={-17} strong role="reported" text="real models’ refusals" />
<Band x={[0, 2 * LANE_WIDTH]} y={[SHADE_TOP, FLOOR]} role="reported" opacity={0.13} round={6} />
<Label
  x={LANE_WIDTH}
  y={SHADE_TOP}
  dy={22}
  size={24}
  strong
  halo={false}
  role="reported"
  text={reported['cheap-examples'].text}
/>
<Label x={LANE_WIDTH} y={SHADE_TOP} dy={55} halo={false} text={EXAMPLES} />
