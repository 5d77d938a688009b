// What both pages of the workbench need.
const TOKEN = new URLSearchParams(location.search).get("token");
const $ = (selector) => document.querySelector(selector);

async function ask(name, request = {}) {
  const response = await fetch(`/api/${name}`, { method: "POST", headers: { "X-Token": TOKEN }, body: JSON.stringify(request) });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { offer: answer.offer });
  return answer;
}

function notice(selector, text, className = "") {
  Object.assign($(selector), { textContent: text, hidden: !text, className });
}
