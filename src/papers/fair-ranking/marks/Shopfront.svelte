<!-- 38 units wide and 40 high, hung from the middle of its awning. A house adds 34 above. -->
<script lang="ts">
  import Sign from './Sign.svelte';

  interface Props {
    shop: number;
    role?: string;
    house?: boolean;
  }
  let { shop, role = 'safe', house = false }: Props = $props();

  const SCALLOP = 'a3.8 3.4 0 0 1-7.6 0';
  const AWNING = `M-16 0h32l3 8${SCALLOP.repeat(5)}z`;
  const STRIPES = `M-16 0h6.4l-1.8 8${SCALLOP}zM-3.2 0h6.4l.6 8${SCALLOP}zM9.6 0H16l3 8${SCALLOP}z`;
  const DOOR = 'M7 40V24a3.5 3.5 0 0 1 7 0v16z';
  const WINDOWS = 'M-11-17h8v11h-8zM3-17h8v11h-8z';
  /** A gable, a stepped front, a round one and a mansard with a chimney. */
  const ROOFS = [
    'l18-13 18 13',
    'h5v-5h6v-6h14v6h6v5h5',
    'h5a13 12 0 0 1 26 0h5',
    'l5-8h17v-5h5v5h4l5 8',
  ];
</script>

<g class="faint" stroke="currentColor" stroke-linejoin="round">
  <path class="wash" d="M-18 40V{house ? `-21${ROOFS[shop % ROOFS.length]}` : '8h36'}V40z" />
  {#if house}<path fill-opacity="0.35" stroke="none" d={WINDOWS} />{/if}
</g>
<g class={role}>
  <path class="blank" stroke="currentColor" stroke-linejoin="round" d={AWNING} />
  <path d={STRIPES + DOOR} />
</g>
<Sign {shop} x={-6} y={26} size={18} role={role === 'harm' ? role : 'ink'} />
