// A form that answers as it is filled in, and whose state lives in the address.
"use strict";

(() => {
  const { element: el } = gatetables;

  gatetables.setOptions = (select, options, value) => {
    const listed = JSON.stringify(options);
    if (select.listed !== listed) select.replaceChildren(...options.map(([option, label = option]) => el("option", { value: option }, label)));
    select.listed = listed;
    select.value = options.some(([option]) => option === value) ? value : options[0]?.[0];
  };

  // A release that the catalog lacks stays among the choices, so that a link is never answered for another.
  gatetables.setReleases = (select, engine, text) => {
    const name = text ? gatetables.releaseMeant(engine, text) : engine.newest;
    const listed = engine.releases.filter((release) => !release.partial).map((release) => release.name).reverse();
    gatetables.setOptions(select, gatetables.unique([...listed, name]).map((one) => [one]), name);
  };

  // Text as one word of a shell command.
  gatetables.quoted = (text) => (/^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

  function addLists(root, { gpus, models }) {
    const lists = { "gt-gpus": gpus.map((gpu) => gpu.name), "gt-models": models.map((model) => model.hub) };
    for (const [id, names] of Object.entries(lists)) {
      if (!document.getElementById(id)) root.append(el("datalist", { id }, names.map((value) => el("option", { value }))));
    }
  }

  // `start` returns the function that shows the results. What it gives to `onAddress` fills the form from an address.
  gatetables.tool = async (id, start) => {
    const root = document.getElementById(id);
    const form = root.querySelector("form");
    form.addEventListener("submit", (event) => event.preventDefault());
    const fill = (selector, ...children) => root.querySelector(selector).replaceChildren(...children.flat(Infinity).filter(Boolean));
    const show = (status, results = []) => {
      fill(".gt-status", status);
      fill(".gt-results", results);
    };
    const catalog = await gatetables.withData(gatetables.catalog).catch((error) => show(`No answer: ${error.message}.`));
    if (!catalog) return;
    addLists(root, catalog);

    let pendingAddress;
    function remember(state) {
      const url = new URL(location);
      for (const [name, value] of Object.entries(state)) {
        if (value) url.searchParams.set(name, value);
        else url.searchParams.delete(name);
      }
      // Browsers allow only so many changes of address a second, and a needless one can cross a Back that is under way.
      clearTimeout(pendingAddress);
      if (url.href !== location.href) pendingAddress = setTimeout(() => history.replaceState(null, "", url));
    }

    let restore = () => {};
    const answer = start({ catalog, root, fields: form.elements, show, remember, onAddress: (action) => (restore = action), update });
    let latest = 0;
    // Of several updates in one burst, or that wait for the same data, only the last is answered.
    async function update() {
      const turn = ++latest;
      delete root.dataset.ready;
      await new Promise((resolve) => setTimeout(resolve));
      await gatetables.withData(() => turn === latest && answer()).catch((error) => show(`No answer: ${error.message}.`));
      if (turn === latest) root.dataset.ready = "";
    }
    function followAddress(query = new URL(location).searchParams) {
      clearTimeout(pendingAddress);
      restore(query);
      update();
    }
    form.addEventListener("input", update);
    // After Back, the browser may refill the fields, late and with no input event. The address has the last word.
    // It is read at once, since an answer whose data arrives meanwhile writes its own.
    window.addEventListener("popstate", () => setTimeout(followAddress, 0, new URL(location).searchParams));
    window.addEventListener("pageshow", () => setTimeout(restored ? followAddress : update));
    const restored = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    const query = new URL(location).searchParams;
    for (const { name, value } of form.querySelectorAll("input[name]")) if (value && !query.has(name)) query.set(name, value); // typed while loading
    followAddress(query);
  };
})();
