<!-- For a secondary number with no object to hold on to. -->
<script lang="ts">
  import { plain } from '../format';
  import { fromUnit, keyed, snap, toUnit, type Range } from '../range';

  interface Props extends Range {
    label: string;
    value: number;
    onchange: (value: number) => void;
  }
  let { label, value, onchange, ...range }: Props = $props();

  const text = $derived((range.format ?? plain)(value));

  function slide({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const next = snap(range, fromUnit(range, input.valueAsNumber));
    input.valueAsNumber = toUnit(range, next);
    onchange(next);
  }

  function press(event: KeyboardEvent): void {
    const next = keyed(range, value, event);
    if (next === undefined) return;
    event.preventDefault();
    onchange(next);
  }
</script>

<label class="slider">
  <span>{label}</span>
  <b aria-hidden="true" translate="no">{text}</b>
  <input
    type="range"
    min="0"
    max="1"
    step="any"
    value={toUnit(range, value)}
    aria-valuetext={text}
    oninput={slide}
    onkeydown={press}
  />
</label>
