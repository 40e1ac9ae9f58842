"use strict";

const byId = (id) => document.getElementById(id);

// Quotes and code marks do not count, so words pasted from a comment or from its Markdown are found alike.
const normalized = (text) => text.toLowerCase().replace(/["“”'‘’`*\u2060]/g, "").replace(/\s+/g, " ");

const ITEM_URL = /\S*\/(?:issues|pull)\/(\d+)\S*|[\w.-]+\/[\w.-]+#(\d+)/g;
// A quoted phrase, a number as people write it ("#12,", "(#12)", "issue 12"), or a word.
const TERM = /["“]([^"”]+)["”]|[([]?(?:(?:issues?|pr|pull request)\s+#?|#)(\d{1,15})(?:['’]s)?[^\w\s#]*(?![^\s#])|\S+/gi;

// Each term has a test of normalized text, and the number of the issue that it names, if any.
function searchTerms(query) {
  const numbered = query.replace(ITEM_URL, (_, inPath, afterName) => `#${inPath ?? afterName}`);
  return [...numbered.matchAll(TERM)].map(([word, phrase, digits]) => {
    const term = normalized(phrase ?? word).trim();
    // #12 should not find #123.
    const whole = digits && new RegExp(`(?:#|\\b(?:issue|pr|pull request) )${digits}(?!\\d)`);
    return { number: Number(digits), test: (text) => (whole ? whole.test(text) : text.includes(term)) };
  });
}

// A test of normalized text: it must hold each word, each "quoted phrase", and the number of each address.
function searchTest(query) {
  const terms = searchTerms(query);
  return (text) => terms.every(({ test }) => test(text));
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
    byId(id).addEventListener("input", remember);
  }
  addEventListener("hashchange", remember);
  restore();
}
