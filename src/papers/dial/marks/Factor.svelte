<!-- One factor of DIAL's formula, as a block that can be tapped out. -->
<script lang="ts">
  import { polyline } from '../../../charts/geometry';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { filled } from '../../../math/linear';

  interface Props {
    x: number;
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
    name: string;
    formula: string;
    /** Drawn for inputs from −3 to 3; a height of ±1 touches the dashed limits. */
    shape: (input: number) => number;
  }
  let { x, label, value, onchange, name, formula, shape }: Props = $props();

  const box = { x: 0, y: 24, width: 100, height: 104 };
  const curve = $derived(
    filled(61, (i) => i / 10 - 3)
      .filter((input) => Math.abs(shape(input)) <= 1.6)
      .map((input): [number, number] => [50 + input * 12, 78 - shape(input) * 15]),
  );
</script>

<g transform="translate({x},0)">
  <Tap {box} {label} pressed={value} ontap={() => onchange(!value)}>
    <rect class={['thin grab', { dashed: !value }]} stroke-width="1.5" {...box} rx="8" />
    <text class="strong {value ? 'method' : 'harm'}" x="50" y="43" text-anchor="middle">
      {formula}
    </text>
    <path class="thin dashed faint" d="M12,63h76M12,93h76" />
    <path class="line {value ? 'method' : 'harm'}" d={polyline(curve)} />
    <text x="50" y="119" text-anchor="middle">{name}</text>
  </Tap>
</g>
