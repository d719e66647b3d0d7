import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['dist', 'test-results', '**/.venv'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['src/app/**'], ...reactHooks.configs.flat.recommended },
  // This rule is about the React Compiler, which the build does not use.
  { rules: { 'react-hooks/incompatible-library': 'off' } },
  {
    files: ['src/**'],
    ignores: ['src/app/**', 'src/cli/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/app/**', '**/cli/**'],
              message: 'The app and the command line use the core, not the reverse.',
            },
          ],
        },
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
);
