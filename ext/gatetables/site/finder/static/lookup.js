// What the forms and the search share: GPU names, error messages, and a form whose state lives in the URL.
"use strict";

(() => {
  const { element: el } = gatetables;
  let pendingAddress;

  // The arches that a name can mean, from the table that `gates ask` uses. Every word must be known.
  gatetables.archesOf = ({ spellings: table }, text) => {
    const lookUp = (group, phrase) => (Object.hasOwn(group, phrase) ? group[phrase] : undefined);
    let tokens = text.toLowerCase().replace(new RegExp(table.noise, "g"), " ").match(new RegExp(table.token, "g")) ?? [];
    let allowed = null;
    let named = false;
    while (tokens.length) {
      let length = Math.min(tokens.length, table.longest);
      const phrase = () => tokens.slice(0, length).join(" ");
      while (length && !lookUp(table.names, phrase()) && !lookUp(table.qualifiers, phrase())) length--;
      if (!length) return [];
      const fits = lookUp(table.names, phrase()) ?? lookUp(table.qualifiers, phrase());
      named ||= Boolean(lookUp(table.names, phrase()));
      allowed = allowed?.filter((arch) => fits.includes(arch)) ?? fits;
      tokens = tokens.slice(length);
    }
    return named ? allowed : [];
  };

  // The arch of the GPU in an input, or else a message with buttons for what the reader may have meant.
  gatetables.gpuIn = (catalog, input) => {
    const text = input.value.trim();
    const arches = gatetables.archesOf(catalog, text);
    if (arches.length === 1) return { arch: catalog.arch.get(arches[0]) };
    const words = text.toLowerCase().match(/[a-z]+|[0-9]+/g) ?? [];
    const alike = catalog.gpus.filter((gpu) => words.length && words.every((word) => gpu.name.toLowerCase().includes(word)));
    const choices = arches.length
      ? arches.map((arch) => [alike.find((gpu) => gpu.arch === arch)?.name ?? `${arch} (${catalog.arch.get(arch).example})`, arch])
      : alike.slice(0, 6).map((gpu) => [gpu.name, gpu.arch]);
    const buttons = choices.map(([label, arch]) => gatetables.button(label, () => {
      input.value = String(gatetables.archesOf(catalog, label)) === arch ? label : arch;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.focus();
    }));
    const lead = arches.length ? `“${text}” can be several GPUs. Which one? ` : `No GPU is known as “${text}”. `;
    return { problem: [lead, buttons.length ? buttons : "Try its compute capability, such as 8.9, or its gfx id."] };
  };

  gatetables.squeeze = ({ logs }, text) => text.toLowerCase().replace(new RegExp(logs.noise, "g"), "");

  function appears([first, ...rest], log, { gap, excerpt }) {
    if (log.length >= excerpt && [first, ...rest].some((piece) => piece?.includes(log))) return true;
    let ends = first ? [...log.matchAll(new RegExp(first, "g"))].map((match) => match.index + first.length) : [];
    for (const piece of rest) {
      const offsets = ends.map((end) => [end, log.slice(end, end + gap + piece.length).indexOf(piece)]);
      ends = offsets.filter(([, offset]) => offset >= 0).map(([end, offset]) => end + offset + piece.length);
    }
    return ends.length > 0;
  }

  // The known messages in a squeezed log, each with its gate and the wording that was found.
  gatetables.messagesIn = ({ gates, logs }, log) => gates
    .flatMap((gate) => gate.messages.map((message) => ({ ...message, gate, wording: message.text.find((_, index) => appears(message.pieces[index], log, logs)) })))
    .filter((message) => message.wording);

  gatetables.button = (label, action) => {
    const button = el("button", { type: "button", class: "gt-choice" }, label);
    button.addEventListener("click", action);
    return button;
  };

  gatetables.setOptions = (select, options, value) => {
    select.replaceChildren(...options.map(([option, label]) => el("option", { value: option }, label)));
    select.value = options.some(([option]) => option === value) ? value : options[0][0];
  };

  gatetables.remember = (state) => {
    const url = new URL(location);
    for (const [name, value] of Object.entries(state)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    // Browsers allow only so many changes of address a second.
    clearTimeout(pendingAddress);
    pendingAddress = setTimeout(() => history.replaceState(null, "", url));
  };

  // Calls `start` once the data is there, then the function that it returns now and after each edit.
  gatetables.tool = async (id, start) => {
    const root = document.getElementById(id);
    const form = root.querySelector("form");
    form.addEventListener("submit", (event) => event.preventDefault());
    const fill = (selector, ...children) => root.querySelector(selector).replaceChildren(...children.flat(Infinity).filter(Boolean));
    const show = (status, results = []) => {
      fill(".gt-status", status);
      fill(".gt-results", results);
    };
    const catalog = await gatetables.catalog().catch((error) => show(`The data is missing: ${error.message}.`));
    if (!catalog) return;
    if (!document.getElementById("gt-gpus")) {
      root.append(el("datalist", { id: "gt-gpus" }, catalog.gpus.map((gpu) => el("option", { value: gpu.name }))));
    }
    const update = start({ catalog, fields: form.elements, query: new URL(location).searchParams, show });
    form.addEventListener("input", update);
    // After Back, the browser refills the fields, perhaps later than this and with no input event.
    window.addEventListener("pageshow", () => setTimeout(update));
    update();
    root.dataset.ready = "";
  };
})();
