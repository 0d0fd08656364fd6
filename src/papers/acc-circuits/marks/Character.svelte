<!-- A person holding a map or a cup. They are 200 high, with their feet at 0,0. -->
<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';
  import { lit } from './light';

  interface Props {
    name: string;
    item: string;
    light?: number;
  }
  let { name, item, light = 1 }: Props = $props();

  const LOOKS: Record<string, { coat: string; skin: string; hair: string; long?: boolean }> = {
    Ann: { coat: '#d9503c', skin: '#f3c7a2', hair: '#7a3b1d', long: true },
    Bob: { coat: '#23867f', skin: '#b9794d', hair: '#26201f' },
    Cai: { coat: '#5870c4', skin: '#efcb9c', hair: '#26201f' },
    Dev: { coat: '#d98a24', skin: '#a8693f', hair: '#3a2a22' },
    Eva: { coat: '#5c9a45', skin: '#f6d3b8', hair: '#d9a441', long: true },
    Fay: { coat: '#c4567c', skin: '#8f5a38', hair: '#26201f', long: true },
  };
  const { coat, skin, hair, long } = $derived(LOOKS[name]);
  const glow = travel(() => light);
  const paint = (hex: string): string => lit(hex, glow.current);
  const grip = $derived(item === 'map' ? 37 : 20);
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  <ellipse rx="36" ry="5" fill="#000" opacity="0.16" />
  <path d="M-12,-70V-10M12,-70V-10" stroke={paint('#3d4a68')} stroke-width="17" />
  <path d="M-22,-5h12M10,-5h12" stroke={paint('#2b2524')} stroke-width="10" />
  {#if long}
    <path d="M-29,-170a29,30 0 0 1 58,0q2,22 8,34q-37,12 -74,0q6,-12 8,-34" fill={paint(hair)} />
  {/if}
  <path
    d={long
      ? 'M-14,-142q-14,2 -16,16l-8,74q38,10 76,0l-8,-74q-2,-14 -16,-16z'
      : 'M-14,-142q-16,2 -17,16v58q31,8 62,0v-58q-1,-14 -17,-16z'}
    fill={paint(coat)}
  />
  <path
    d="M-25,-130L-42,-100L-{grip},-96M25,-130L42,-100L{grip},-96"
    fill="none"
    stroke={paint(coat)}
    stroke-width="14"
  />
  <path d="M0,-150v9" stroke={paint(skin)} stroke-width="15" />
  <circle cy="-170" r="24" fill={paint(skin)} />
  <path
    d={long
      ? 'M-26,-168a26,28 0 0 1 52,0q-14,-4 -20,-17q-10,14 -32,17'
      : 'M-24,-168q-8,-24 10,-28q16,-8 30,1q15,5 8,27l-6,-14q-18,4 -36,0z'}
    fill={paint(hair)}
  />
  <g fill="none" stroke={paint('#2b2524')}>
    <path d="M-9,-168v1M9,-168v1" stroke-width="4.5" />
    <path d="M-7,-157q7,6 14,0" stroke-width="2" />
  </g>
  {#if item === 'map'}
    <path d="M-36,-124l24,-5 24,5 24,-5v48l-24,5 -24,-5 -24,5z" fill={paint('#fbf3d9')} />
    <path d="M-12,-129l24,5v48l-24,-5z" fill={paint('#e9ddb6')} />
    <path d="M-33,-112q8,-10 16,-4t-4,12t-12,-8M14,-88q8,-12 18,-6v9z" fill={paint('#8cc7de')} />
    <g fill="none" stroke={paint('#c8372a')} stroke-width="2.4">
      <path d="M-26,-87q18,2 22,-13t18,-10" stroke-dasharray="2 5" />
      <path d="M19,-119l9,9m0,-9l-9,9" />
    </g>
  {:else}
    <g fill="none" stroke={paint('#ffffff')}>
      <path d="M17,-113c17,-4 17,20 -2,17" stroke-width="5" />
      <path d="M-6,-124q-4,-4 0,-8M6,-124q-4,-4 0,-8" stroke-width="2" />
    </g>
    <path d="M-19,-117h38v16q0,19 -19,19t-19,-19z" fill={paint('#ffffff')} />
    <path d="M-18,-104h36" stroke={paint('#e9a23b')} stroke-width="5" stroke-linecap="butt" />
    <ellipse cy="-117" rx="17" ry="3" fill={paint('#6b4226')} />
  {/if}
  <path d="M-{grip},-92h0M{grip},-92h0" stroke={paint(skin)} stroke-width="12" />
</g>
