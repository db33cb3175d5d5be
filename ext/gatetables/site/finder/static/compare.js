// Two GPUs side by side, in a release of each engine.
"use strict";

gatetables.tool("gt-compare", ({ catalog, fields, show, remember, onAddress, update }) => {
  const { element: el, kernel, badge, evidence } = gatetables;
  const engines = catalog.routed.map((id) => catalog.engine.get(id));
  const releases = new Map(engines.map(({ id, title }) => [id, el("select", { "aria-label": `${title} release` })]));
  for (const select of releases.values()) select.addEventListener("input", () => update().then(() => select.focus()));

  onAddress((query) => {
    gatetables.setOptions(fields.engine, [["", "All"], ...engines.map(({ id, title }) => [id, title])], gatetables.engineMeant(query.get("engine") ?? "")?.id);
    for (const name of ["a", "b"]) fields[name].value = query.get(name) ?? "";
    fields.show.value = ["kernel", "all"].includes(query.get("show")) ? query.get("show") : "";
    for (const engine of engines) gatetables.setReleases(releases.get(engine.id), engine, query.get(engine.id));
  });

  function cell(deployment) {
    const [answer] = deployment.answers;
    if (!answer.route) return el("td", {}, badge("unknown"));
    return el("td", {},
      gatetables.whyLink([{ deployment, answer }], {}, badge(answer.mode)), answer.runs && ` ${answer.runs}`, " ", evidence(answer.evidence),
      answer.hasIssue && [" ", gatetables.issueFlag()],
      answer.kernel && el("div", {}, kernel(answer.kernel)));
  }

  function table(engine, arches, names) {
    const question = { engine: engine.id, release: releases.get(engine.id).value };
    gatetables.loadAllRoutes(engine.id);
    const pairs = gatetables.casesOf(question).filter(({ rare }) => !rare)
      .map((part) => arches.map((arch) => gatetables.deploy({ ...question, arch: arch.name, part })))
      .filter((pair) => pair.some(({ answers }) => answers[0].route));
    const compared = ({ answers: [answer] }) => [answer.mode, answer.hasIssue, fields.show.value === "kernel" && answer.kernel].join();
    const rows = pairs.filter(([a, b]) => fields.show.value === "all" || compared(a) !== compared(b));
    const sound = names.map((name, side) => `${pairs.filter((pair) => pair[side].native && !pair[side].answers[0].hasIssue).length} on ${name}`);
    const label = ({ answers, question: { part } }) => [catalog.format.get(part.format).title, el("small", {}, [catalog.words.layers[part.layer], gatetables.methods(answers)].filter(Boolean).join(", "))];
    const section = el("section", { "aria-label": engine.title },
      el("header", {}, el("h2", {}, engine.title), releases.get(engine.id)),
      el("p", { class: "gt-muted" }, `Of ${pairs.length} kinds of checkpoint, native with no known issue: ${sound.join(", ")}.${rows.length ? "" : " None differs."}`),
      rows.length > 0 && el("table", { class: "gt-versus" },
        el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Checkpoint"), names.map((name, side) => el("th", { scope: "col" }, `${name} (${arches[side].name})`)))),
        el("tbody", {}, rows.map((pair) => el("tr", {}, el("th", { scope: "row" }, label(pair[0])), pair.map(cell))))));
    return { section, answers: rows.flat().flatMap(({ answers }) => answers) };
  }

  return () => {
    const names = [fields.a.value.trim(), fields.b.value.trim()];
    const pinned = engines.map(({ id, newest }) => [id, releases.get(id).value !== newest && releases.get(id).value]);
    remember({ a: names[0], b: names[1], engine: fields.engine.value, show: fields.show.value, ...Object.fromEntries(pinned) });
    const gpus = [fields.a, fields.b].map((field, side) => (names[side] ? gatetables.gpuIn(field) : {}));
    const arches = gpus.map((gpu) => gpu.arch);
    if (!arches.every(Boolean)) return show(gpus.find((gpu) => gpu.problem)?.problem ?? "Name two GPUs.");
    const status = arches[0] === arches[1]
      ? `Both are ${arches[0].name}, so they get the same kernels.`
      : "This compares kernels, not speed or memory. Pick an answer to see why.";
    const notes = gpus.map(({ note }, side) => note && [` ${names[side]}: `, gatetables.prose(note)]);
    const tables = gatetables.each(engines.filter(({ id }) => !fields.engine.value || id === fields.engine.value), (engine) => table(engine, arches, names));
    return show([status, notes], [tables.map(({ section }) => section), gatetables.legend(tables.flatMap(({ answers }) => answers))]);
  };
});
