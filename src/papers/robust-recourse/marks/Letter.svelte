<!-- The bank's letter, 196 by 138 units from 0,0, with a rubber stamp. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import type { Applicant } from '../model/applicants';
  import Bank from './Bank.svelte';
  import { inFull } from './labels';

  interface Props {
    /** Without it, the letter only refuses. */
    advice?: Applicant;
    robust: boolean;
    /** A fragile yes is one that caution overturns. */
    verdict: 'approved' | 'fragile' | 'refused' | '?';
  }
  let { advice, robust, verdict }: Props = $props();

  const SHEET = 'M0,0H196V120L178,138H0z';
  const waiting = $derived(verdict === '?');
</script>

<path class="faint" fill-opacity="0.25" transform="translate(3,4)" d={SHEET} />
<g class="muted" stroke="currentColor" stroke-width="1.2" stroke-linejoin="round">
  <path class="blank" d={SHEET} />
  <path class="wash" d="M196,120H178V138z" />
</g>
<At x={170} y={30} scale={0.28}><Bank /></At>
<g font-family="Georgia, serif" font-size="15">
  <text x="13" y="26">Dear Mira,</text>
  {#if advice}
    {#each ['Earn', 'save'] as verb, i (verb)}
      <text x="13" y={48 + 19 * i}>
        {verb} <tspan class={['strong', { method: robust }]}>{inFull(advice[i])}</tspan>{i
          ? ', and'
          : ' and'}
      </text>
    {/each}
    <text x="13" y="86">we will say yes.</text>
  {:else}
    <text x="13" y="52">We are sorry.</text>
    <text x="13" y="71">We cannot lend to you.</text>
  {/if}
</g>
<At x={104} y={113} turn={-5} role={waiting ? 'muted' : verdict === 'approved' ? 'safe' : 'harm'}>
  <rect
    class={{ dashed: waiting }}
    x="-60"
    y="-14"
    width="120"
    height="28"
    rx="5"
    fill-opacity={waiting ? 0 : 0.1}
    stroke="currentColor"
    stroke-width="2.2"
  />
  <text class="strong" y="6" font-size="17" letter-spacing="1" text-anchor="middle">
    {verdict.toUpperCase()}
  </text>
</At>
