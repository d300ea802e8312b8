import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';

export default defineConfig(
  js.configs.recommended,
  // The page's files are joined into one script.
  { files: ['**/*.js'], languageOptions: { sourceType: 'script', ecmaVersion: 2022, globals: globals.browser } },
  // A test hands some of its functions to the browser.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
