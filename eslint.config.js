import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

/** Each folder of `src` may import only those before it. Nothing imports `app`. */
const LAYERS =
  'text document time reasoning timeline scoring runtime extraction syntax research formats examples storage worker benchmark api cli'.split(
    ' ',
  );

export default typescript.config(
  { ignores: ['dist', 'test-results', '**/.venv'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['src/app/**'], ...reactHooks.configs.flat.recommended },
  // This rule is about the React Compiler, which the build does not use.
  { rules: { 'react-hooks/incompatible-library': 'off' } },
  ...LAYERS.map((layer, index) => ({
    files: [`src/${layer}/**`],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(\\.\\./)+(${[...LAYERS.slice(index + 1), 'app'].join('|')})/`,
              message: `src/${layer} may import only the folders before it in eslint.config.js.`,
            },
          ],
        },
      ],
    },
  })),
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
);
