import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['src/web/**'], languageOptions: { globals: { L: 'readonly' } } },
  { rules: { 'no-redeclare': ['error', { builtinGlobals: false }] } },
];
