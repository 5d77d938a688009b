// Starts the document browser of a page that is a file, with a choice of system if it compares several.
{
  const { systems, onGold, documents } = JSON.parse(document.getElementById("data").textContent);
  const browser = new DocumentBrowser(document.getElementById("documents"));
  const show = (system) => {
    browser.show(documents.map(({ name, text, marksBySystem }) => ({ name, text, marks: marksBySystem[system] })), onGold);
  };
  if (systems.length) {
    const choice = element("select", { name: "system" }, ...systems.map((name) => element("option", {}, name)));
    choice.oninput = () => show(choice.selectedIndex);
    browser.filters.prepend(element("label", {}, "System ", choice));
  }
  show(0);
}
