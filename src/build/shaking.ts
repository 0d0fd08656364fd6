// Keeps out of the browser what no figure uses. Together these save a tenth of an opening story's script.
import type { Plugin } from 'vite';

/** Marks take their colour from a role's class, so no scale in a page needs to parse one. */
const NO_COLOURS = `export function color() {}
  export { color as rgb, color as hsl, color as lab, color as hcl, color as cubehelix };`;

export const shaking = (): Plugin => ({
  name: 'shaking',
  applyToEnvironment: ({ name }) => name === 'client',
  load: { filter: { id: /node_modules\/d3-color\// }, handler: () => NO_COLOURS },
  // Each D3 package is one file that builds its curves and distributions by calls at the top level.
  transform: {
    filter: {
      id: /node_modules\/(d3-[\w-]+\/dist\/|svelte\/src\/.*(custom-element|legacy-client))/,
    },
    handler: (code) => ({
      code: code.replace(/^((?:var|const) [\w$]+ = )(?=[\w$]*\((?!.*=>))/gm, '$1/* @__PURE__ */ '),
      map: null,
      moduleSideEffects: false,
    }),
  },
});
