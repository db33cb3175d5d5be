// Two GPUs side by side, at each engine's newest release.
"use strict";

gatetables.tool("gt-compare", ({ catalog, fields, query, show }) => {
  const { element: el, kernel, badge, evidence, layers, keyOf, dated } = gatetables;
  const order = catalog.formats.map((format) => format.name);
  const nameOf = (answer) => [answer.format, answer.layer, answer.method].join(" ");

  gatetables.setOptions(fields.engine, [["", "All"], ...catalog.routed.map((id) => [id, catalog.engine.get(id).title])], query.get("engine"));
  for (const name of ["a", "b"]) fields[name].value ||= query.get(name) ?? "";
  if (["kernel", "all"].includes(query.get("show"))) fields.show.value = query.get("show");

  function cell(engine, arch, answer) {
    if (!answer) return el("td", {}, badge("unknown"));
    const link = { href: catalog.url(`gates/${answer.gate.id}`), "data-answer": keyOf(engine.id, engine.newest, arch.name, answer) };
    return el("td", {},
      el("a", link, badge(answer.mode)), answer.runs && ` ${answer.runs}`, " ", evidence(answer.evidence),
      answer.kernel && el("div", {}, kernel(answer.kernel)));
  }

  function table(engine, arches, names) {
    const sides = arches.map((arch) => new Map(catalog.answersOn(engine.id, engine.newest, arch.name).map((a) => [nameOf(a), a])));
    const cases = [...new Map([...sides[0], ...sides[1]]).values()]
      .sort((a, b) => order.indexOf(a.format) - order.indexOf(b.format) || nameOf(a).localeCompare(nameOf(b)));
    const compared = (answer) => [answer?.mode ?? "unknown", fields.show.value === "kernel" && answer?.kernel].join();
    const rows = cases
      .map((one) => [one, sides.map((side) => side.get(nameOf(one)))])
      .filter(([, [a, b]]) => fields.show.value === "all" || compared(a) !== compared(b));
    const native = sides.map((side, i) => `${[...side.values()].filter((a) => a.mode === "native").length} on ${names[i]}`);
    return el("section", {},
      el("h2", {}, dated(engine, engine.newest)),
      el("p", { class: "gt-muted" }, `Of ${cases.length} kinds of checkpoint, native: ${native.join(", ")}.${rows.length ? "" : " None differs."}`),
      rows.length > 0 && el("table", { class: "gt-versus" },
        el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Checkpoint"), names.map((name, i) => el("th", { scope: "col" }, `${name} (${arches[i].name})`)))),
        el("tbody", {}, rows.map(([one, pair]) => el("tr", {},
          el("th", { scope: "row" }, catalog.format.get(one.format).title, el("small", {}, [layers[one.layer], one.method].filter(Boolean).join(", "))),
          pair.map((answer, i) => cell(engine, arches[i], answer)))))));
  }

  return () => {
    const names = [fields.a.value.trim(), fields.b.value.trim()];
    gatetables.remember({ a: names[0], b: names[1], engine: fields.engine.value, show: fields.show.value });
    const gpus = [fields.a, fields.b].map((input, i) => (names[i] ? gatetables.gpuIn(catalog, input) : {}));
    const arches = gpus.map((gpu) => gpu.arch);
    if (!arches.every(Boolean)) return show(gpus.find((gpu) => gpu.problem)?.problem ?? "Name two GPUs.");
    const engines = catalog.routed.filter((id) => !fields.engine.value || id === fields.engine.value);
    const status = arches[0] === arches[1]
      ? `Both are ${arches[0].name}, so they get the same kernels.`
      : "This compares kernels, not speed or memory. Pick an answer to see why.";
    return show(status, engines.map((id) => table(catalog.engine.get(id), arches, names)));
  };
});
