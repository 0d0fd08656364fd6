<!-- An attention head. It stands on 0,0, and its lens is straight above. -->
<script lang="ts" module>
  export const TORCH_LENGTH = 46;
</script>

<script lang="ts">
  import { TORCHLIGHT } from './light';
</script>

<rect x="-7" y="-32" width="14" height="32" rx="4" fill="#aeb8c8" />
<path d="M-7,-28l-7,-11v-7h28v7l-7,11z" fill="#dfe5ee" />
<path d="M-7,-28h14M-7,-6h14M0,-21v7" stroke="#55617a" stroke-width="3" />
<ellipse cy={-TORCH_LENGTH} rx="14" ry="3.5" fill={TORCHLIGHT} />
