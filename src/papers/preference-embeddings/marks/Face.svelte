<!-- A resident's head, 18 units across, around 0,0. It keeps its colours in both themes. -->
<script lang="ts">
  let { look, cross = false }: { look: number; cross?: boolean } = $props();

  const SHORT = 'M-9.4,0a9.4,10 0 1 1 18.8,0q-1,-5 -5,-6q-8,3 -12,1z';
  const BOB = 'M-11,9q-3,-20 11,-20t11,20h-3q2,-10 -3,-15q-5,4 -13,5v10z';
  const BUN = `${SHORT}M0,-16a4,4 0 1 1 -.1,0z`;
  const LOOKS = [
    { skin: '#f3cfb0', hair: '#a9aeb6', cut: SHORT },
    { skin: '#e2ad80', hair: '#6b3a22', cut: BOB },
    { skin: '#f6d9c0', hair: '#cf9a3c', cut: SHORT },
    { skin: '#c98e62', hair: '#4b4450', cut: BUN },
    { skin: '#efc39d', hair: '#a8502c', cut: SHORT },
    { skin: '#b37a52', hair: '#473c3c', cut: BUN },
  ];
  const { skin, hair, cut } = $derived(LOOKS[look % LOOKS.length]);
</script>

<circle r="9" fill={skin} />
<path fill={hair} d={cut} />
<g fill="none" stroke="#2a2020" stroke-linecap="round">
  <path stroke-width="2" d="M-3.2,0v.4M3.2,0v.4" />
  <path d={cross ? 'M-3,5.6q3,-3 6,0M-5,-3l3,1M5,-3l-3,1' : 'M-3,4q3,2.6 6,0'} />
</g>
