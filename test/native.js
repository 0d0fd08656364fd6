// Lets Node load the models itself. They import each other without the `.ts` that it needs.
import { registerHooks } from 'node:module';

registerHooks({
  resolve(specifier, context, next) {
    const bare = context.parentURL?.endsWith('.ts') && /^\..*\/[\w-]+$/.test(specifier);
    return next(bare ? `${specifier}.ts` : specifier, context);
  },
});
