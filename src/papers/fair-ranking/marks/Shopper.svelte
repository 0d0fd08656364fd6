<!-- The phone’s owner, 120 units high around 0,0. A newcomer wears a sun hat. -->
<script lang="ts">
  import Person from '../../../charts/marks/Person.svelte';

  let { newcomer, glad }: { newcomer: boolean; glad: boolean } = $props();
</script>

<Person size={120} role={newcomer ? 'method' : 'baseline'}>
  {#snippet face()}
    <!-- A face must not turn into its negative in the dark theme. -->
    <g data-theme="light">
      <path
        class="ink"
        stroke="var(--faint)"
        stroke-width="2"
        d="M-40,0a40,42 0 0 1 80,0q0,24 5,38q-20,8-45,2q-25,6-45-2q5-14 5-38z"
      />
      <path
        class="wash"
        stroke="var(--ink)"
        stroke-width="2"
        d="M-31,2q26-6 40-24q8,16 22,22q2,42-31,44q-32-2-31-42z"
      />
      <g class="ink">
        <circle cx="-8" cy="12" r="3.4" /><circle cx="16" cy="12" r="3.4" />
        <path class="line" d={glad ? 'M-6,25q10,10 20,0' : 'M-4,30q8-6 16,0'} />
      </g>
    </g>
    {#if newcomer}<path d="M-58-14q58-16 116,0q-6-14-28-18q-2-24-30-24t-30,24q-22,4-28,18z" />{/if}
  {/snippet}
</Person>
