<!-- A row of rules to tap on and off, across a panel at y = 0. -->
<script lang="ts" module>
  export const LABELS = {
    geography: 'Country',
    institution: 'Workplace',
    ethics: 'Ethics',
    nonprofit: 'Non-commercial',
  };
</script>

<script lang="ts">
  import { cumsum } from 'd3-array';
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import { widthOf } from '../../../charts/text';
  import type { RuleName } from '../model/rules';
  import Chip from './Chip.svelte';
  import { toggled } from './toggled';

  interface Props {
    names: RuleName[];
    value: RuleName[];
    onchange: (value: RuleName[]) => void;
  }
  let { names, value, onchange }: Props = $props();

  const [PADDING, GAP] = [16, 6];
  const widths = $derived(names.map((name) => Math.round(widthOf(LABELS[name])) + PADDING));
  const ends = $derived(cumsum(widths, (width) => width + GAP));
  const left = $derived((PANEL_WIDTH - ends[names.length - 1] - GAP) / 2);
</script>

{#each names as name, i (name)}
  <Chip
    x={left + ends[i] - widths[i] / 2}
    y={0}
    width={widths[i]}
    text={LABELS[name]}
    on={value.includes(name)}
    ontap={() => onchange(toggled(value, name))}
  />
{/each}
