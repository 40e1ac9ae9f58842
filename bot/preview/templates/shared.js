"use strict";

const byId = (id) => document.getElementById(id);

// Quotes and code marks do not count, so words pasted from a comment or from its Markdown are found alike.
const normalized = (text) => text.toLowerCase().replace(/["“”'‘’`*\u2060]/g, "").replace(/\s+/g, " ");

const ITEM_URL = /\S*\/(?:issues|pull)\/(\d+)\S*|[\w.-]+\/[\w.-]+#(\d+)/g;
const TERM = /["“]([^"”]+)["”]|\S+/g;

// A test of normalized text: it must hold each word, each "quoted phrase", and the number of each address.
function searchTest(query) {
  const numbered = query.replace(ITEM_URL, (_, inPath, afterName) => `#${inPath ?? afterName}`);
  const tests = [...numbered.matchAll(TERM)].map(([word, phrase]) => {
    const term = normalized(phrase ?? word).trim();
    // #12 should not find #123.
    const whole = /^#\d+$/.test(term) && new RegExp(`${term}(?!\\d)`);
    return (text) => (whole ? whole.test(text) : text.includes(term));
  });
  return (text) => tests.every((test) => test(text));
}

// The controls' values are kept with the history entry, so that Back and Reload show the same list.
// A browser's own restoring sends no event, so the controls opt out of it with autocomplete="off".
function watchControls(ids, show) {
  const restore = () => {
    for (const id of ids) byId(id).value = history.state?.[id] ?? byId(id).value;
    show();
  };
  const remember = () => history.replaceState(Object.fromEntries(ids.map((id) => [id, byId(id).value])), "");
  for (const id of ids) {
    byId(id).addEventListener("input", show);
    byId(id).addEventListener("change", remember);
  }
  addEventListener("hashchange", remember);
  restore();
}
