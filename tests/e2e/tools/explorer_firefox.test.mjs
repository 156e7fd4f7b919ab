// The explorer's tests again, in Firefox.
process.env.EXPLORER_BROWSER = 'firefox';
await import('./explorer.test.mjs');
await import('./explorer_state.test.mjs');
