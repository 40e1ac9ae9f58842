const rows = [...document.querySelectorAll(".rows > li")].map((row) => [row, normalized(row.textContent)]);

watchControls(["search"], () => {
  const test = searchTest(byId("search").value);
  for (const [row, text] of rows) row.hidden = !test(text);
  const shown = rows.filter(([row]) => !row.hidden).length;
  byId("count").textContent = shown === rows.length ? "" : `${shown} of ${rows.length} rows match.`;
});

async function copy(button) {
  const reply = button.parentElement.querySelector("pre");
  try {
    await navigator.clipboard.writeText(reply.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard, so the reader copies the selection.
    reply.parentElement.open = true;
    getSelection().selectAllChildren(reply);
    button.textContent = "Selected";
  }
}

for (const button of document.querySelectorAll(".reply button")) {
  const label = button.textContent;
  button.addEventListener("click", () => copy(button));
  button.addEventListener("blur", () => (button.textContent = label));
}
