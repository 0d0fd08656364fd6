<!-- One job of the controller, plugged into the rail on its left or the one on its right. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';

  interface Props {
    y: number;
    name: string;
    /** What the job does when plugged into each rail. */
    coupled: string;
    decoupled: string;
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }
  let { y, name, coupled, decoupled, label, value, onchange }: Props = $props();
</script>

<g transform="translate(0,{y})">
  <Tap
    box={{ x: 0, y: -24, width: 340, height: 48 }}
    {label}
    pressed={value}
    ontap={() => onchange(!value)}
  >
    <circle class="baseline hollow" cx="8" r="5" />
    <circle class="method hollow" cx="332" r="5" />
    <g
      class={value ? 'method' : 'baseline'}
      transform={value ? 'translate(340,0) scale(-1,1)' : undefined}
    >
      <path class="line" d="M70,0C50,0 52,12 42,8S36,0 26,0" />
      <path d="M8,-2h7v-6h7q7,0 7,8t-7,8h-7v-6h-7z" />
    </g>
    <rect class="grab thin" stroke-width="1.5" x="70" y="-22" width="200" height="44" rx="8" />
    <text class="strong" x="170" y="-4" text-anchor="middle">{name}</text>
    <text class={value ? 'method' : 'baseline'} x="170" y="13" text-anchor="middle">
      {value ? decoupled : coupled}
    </text>
  </Tap>
</g>
