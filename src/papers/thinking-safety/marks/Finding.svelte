<!-- The abstract's three findings. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { reported } from '../reported';
  import Envelopes from './Envelopes.svelte';
  import { SCISSORS } from './looks';

  const right = reported['balanced-accuracy'].value / 10;
  const cut = (336 * reported.settled.value) / 100;
</script>

{#snippet heading(y: number, text: string)}
  <Label x={2} {y} anchor="start" size={16} strong role="reported" {text} />
{/snippet}

{@render heading(16, `Before thinking: ${reported['balanced-accuracy'].text} called right`)}
<At x={3} y={36}>
  <Envelopes {right} wrong={10 - right} across={10} pitch={33.7} role="reported" />
</At>
<Label x={2} y={73} anchor="start" role="muted" text="averaged over refusals and helpful answers" />

{@render heading(122, `After the first ${reported.settled.text}: little changes`)}
<g class="reported">
  <rect x="2" y="142" width={cut - 2} height="28" rx="4" />
  <rect x={cut + 4} y="142" width={334 - cut} height="28" rx="4" fill-opacity="0.16" />
</g>
<Label x={204} y={156} halo={false} text="the rest of the thinking" />
<At x={cut + 2} y={188}><path class="line" d={SCISSORS} /></At>

{@render heading(238, 'Safety fixes: more refusing, less help')}
<g class="reported">
  <path class="line" d="M70,274L270,296" stroke-width="4" />
  <path d="M170,286l14,26h-28z" fill-opacity="0.4" />
  <circle class="safe" cx="84" cy="264" r="10" />
  <rect class="baseline" x="236" y="265" width="27" height="27" transform="rotate(6.3,250,278)" />
</g>
<Label x={70} y={262} dx={-4} role="safe" strong text="help" />
<Label x={268} y={279} dx={4} role="baseline" strong text="refuse" />
