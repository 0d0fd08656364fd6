// Keeps out of the browser what no figure uses. Together these save a tenth of an opening story's script.
import type { Plugin } from 'vite';

/** Marks take their colour from a role's class, so no scale in a page needs to parse one. */
const NO_COLOURS = `export function color() {}
  export { color as rgb, color as hsl, color as lab, color as hcl, color as cubehelix };`;

/** chardet's tables of letter triples compress better as hex than as the decimals that a minifier writes. */
const TRIPLES = /\[\s*(?:0x[\da-f]{6},\s*){30,}\]/g;
const packed = (table: string): string =>
  `'${table.replace(/0x|[^\da-f]/g, '')}'.match(/.{6}/g).map((hex) => parseInt(hex, 16))`;

export const shaking = (): Plugin => ({
  name: 'shaking',
  applyToEnvironment: ({ name }) => name === 'client',
  load: { filter: { id: /node_modules\/d3-color\// }, handler: () => NO_COLOURS },
  // Each D3 package is one file that builds its curves and distributions by calls at the top level.
  transform: {
    filter: {
      id: /node_modules\/(d3-[\w-]+\/dist\/|svelte\/src\/.*(custom-element|legacy-client)|chardet\/.*sbcs)/,
    },
    handler: (code, id) =>
      id.includes('chardet')
        ? { code: code.replace(TRIPLES, packed), map: null }
        : {
            code: code.replace(
              /^((?:var|const) [\w$]+ = )(?=[\w$]*\((?!.*=>))/gm,
              '$1/* @__PURE__ */ ',
            ),
            map: null,
            moduleSideEffects: false,
          },
  },
});
