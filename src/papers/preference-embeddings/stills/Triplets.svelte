<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import { EXAMPLES } from '../marks/examples';

  const KINDS = (
    [
      ['natural', 'right'],
      ['hard', 'wrong'],
    ] as const
  ).map(([kind, way]) => {
    const { me, ally, opponent } = EXAMPLES[kind];
    return {
      title: `A ${kind} triplet: wording points the ${way} way`,
      lines: [me, ally, opponent].map((halves) => halves.join(' ')),
    };
  });
  const ROLES = [
    ['I wrote', 'ink'],
    ['I prefer', 'method'],
    ['to', 'harm'],
  ];
  const shared = (word: string, mine: string): boolean =>
    mine.toLowerCase().split(' ').includes(word.toLowerCase());
</script>

{#each KINDS as { title, lines } (title)}
  <Panel height={134} {title} label="I wrote “{lines[0]}”. I prefer “{lines[1]}” to “{lines[2]}”.">
    {#each lines as line, i (line)}
      <g transform="translate(0,{28 + 36 * i})">
        <text class={ROLES[i][1]} x="54" y="19" text-anchor="end">{ROLES[i][0]}</text>
        <rect class="hollow {ROLES[i][1]}" x="62" width="250" height="29" rx="9" />
        <text x="74" y="19">
          {#each line.split(' ') as word (word)}
            <tspan
              class={i && shared(word, lines[0]) ? 'strong' : ''}
              text-decoration={i && shared(word, lines[0]) ? 'underline' : undefined}
            >
              {`${word} `}
            </tspan>
          {/each}
        </text>
      </g>
    {/each}
  </Panel>
{/each}
