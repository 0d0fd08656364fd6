<!-- Ada's ethics papers, around 0,0, which a tap gives or takes away. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';

  interface Props {
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }
  let { label, value, onchange }: Props = $props();
</script>

<g class="grab">
  <path class={{ 'hollow dashed': !value }} d="M-32,-23h22l4,5h38v39h-64z" />
  <g class={['strong', { blank: value }]} text-anchor="middle">
    <text y="-2">ethics</text>
    <text y="13">papers</text>
  </g>
</g>
<Tap
  box={{ x: -33, y: -23, width: 66, height: 45 }}
  {label}
  pressed={value}
  ontap={() => onchange(!value)}
/>
