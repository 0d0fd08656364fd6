<!-- A page of posts, 120 by 130 around 0,0. Each has something worth knowing, and a spoiler. -->
<rect fill="#fbf7ec" stroke="#9a917c" x="-60" y="-65" width="120" height="130" rx="7" />
<path fill="#c29a5b" d="M-60,-49v-9q0,-7 7,-7H53q7,0 7,7v9z" />
{#each [-30, 6, 42] as y, post (y)}
  <circle fill={['#626875', '#c93a2e', '#4d84ad'][post]} cx="-44" cy={y} r="8" />
  <path
    fill="#5aa5d6"
    d="M-28,{y - 10}h{76 - 14 * post}v5H-28zM-28,{y + 2}h{12 + 8 * post}v5H-28z"
  />
  <rect fill="#111" stroke="#d9591a" x={8 * post - 10} y={y - 1} width="44" height="11" rx="2" />
{/each}
