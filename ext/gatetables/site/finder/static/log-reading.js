// An entry's symptom and the kernel that ran, by the rules that `answers/why/reading.py` goes by.
"use strict";

(() => {
  const { logs } = gatetables;
  const { table, compiled, search } = logs;

  function firstFitting(rules, scene) {
    const rule = rules.find(({ tests }) => logs.passing(tests, scene));
    const matches = rule && logs.passing(rule.tests, scene);
    const seen = matches?.find(({ input }) => [scene.says, scene.opening].includes(input)) ?? matches?.at(-1);
    return [rule, rule ? { it: matches.flatMap((found) => found.slice(1)).find(Boolean), seen: seen?.[0], ...rule.names } : {}];
  }

  // Without the clauses, or else the sentences, that name an empty value.
  function filled(text, values) {
    const { placeholder, clause, last_clause: last, sentence_end: end } = table().patterns;
    const ifFilled = (found, name, other) => (values[name ?? other] ? found : "");
    const cut = text.trim().split(compiled(end)).map((one) => one.replace(compiled(last), ifFilled).replace(compiled(clause, "g"), ifFilled));
    const kept = cut.filter((one) => one && logs.findAll("placeholder", one).every(([, name]) => values[name]));
    if (kept.length && kept[0] !== cut[0]) kept[0] = kept[0].replace(compiled(table().patterns.alternative), "");
    const whole = kept.map((one) => one.replace(compiled(placeholder, "g"), (_, name) => values[name]));
    return whole.map((one) => (search("brand", one) ? one : one[0].toUpperCase() + one.slice(1))).join(" ");
  }

  function saysOf({ text, head, trace }) {
    const source = text === head ? trace.filter((line) => search("source_line", line)).slice(-2) : [];
    const start = search("exception", head)?.index ?? 0;
    const name = Object.keys(table().unnamed).filter((one) => !head && compiled(`^(?:${table().unnamed[one]})`).test(text)).map((one) => `${one}:`);
    return [...name, text.slice(start), ...source, ...(start ? [text.slice(0, start)] : [])].join(" ").slice(0, table().limits.says);
  }

  const stackOf = ({ context, trace }) => [...context.map(({ path, name }) => `${path} ${name}`), ...trace].slice(-table().limits.stack).join("\n");

  function upgradeOf({ place, age, releases }, fails, advice, remedied) {
    const reasons = { fails, removed: place?.goneSince && place.removed, behind: age === "old", advised: advice.includes("{upgrade}"), remedied };
    return logs.decide("upgrade", reasons).replace(compiled(table().patterns.placeholder, "g"), (_, name) => releases[name]);
  }

  // A written cause's fix.
  function fitted(reading, written, endsWithDetour) {
    const { steps, routed, detour, phases } = reading;
    const names = logs.findAll("placeholder", written);
    const withSteps = (own) => filled(written, Object.fromEntries(names.map(([text, name]) => [name, Object.hasOwn(own, name) ? own[name] : text])));
    const upgrade = upgradeOf(reading, true, written, false);
    let fix = names.length ? withSteps({ ...routed(written), ...(upgrade && { upgrade }) }) || withSteps(steps) : written;
    if (endsWithDetour && detour.avoid) fix += ` ${filled(table().words.detour, { ...detour, avoid: routed("{avoid}").avoid })}`;
    const phase = phases.find((one) => !one.is_routed);
    const way = phase && filled(phase.advice, routed(""));
    if (way && !fix.includes(way.slice(1, -1))) fix += ` ${filled(table().words.phase, { phase: phase.about, way: way[0].toLowerCase() + way.slice(1, -1) })}`;
    return fix.trim();
  }

  function sizesIn(message) {
    const found = table().mismatches.map((pattern) => compiled(pattern).exec(message)).find(Boolean);
    if (!found) return {};
    const [wanted, got] = found.slice(1).map((shape) => shape.split(",").reduce((size, one) => size * BigInt(one), 1n));
    const [small, large] = got > wanted ? [wanted, got] : [got, wanted];
    return { ratio: small && !(large % small) ? String(large / small) : large * 9n < small * 10n ? "near" : "odd", tensor: got > wanted ? "larger" : "smaller" };
  }

  // The features that may have brought the failure out, as `suspects.py` finds them.
  function suspectsOf({ features, stack, layer, symptom }) {
    const shown = features.filter(({ code }) => code && compiled(code, "i").test(stack));
    const possible = features.filter((use) => !(use.layer && layer) || use.layer === layer);
    const suspicion = logs.decide("suspicion", { any_shown: shown.length, any_possible: possible.length, is_bug: !symptom || symptom.bug, is_general: symptom?.general });
    const uses = suspicion ? (shown.length ? shown : possible).slice(0, table().limits.suspects) : [];
    const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);
    const options = (advised) => listed(uses.filter(({ option }) => !advised.includes(`\`${option}`)).map(({ option }) => `\`${option}\``), "disjunction");
    return { suspicion, options, titles: listed(uses.map(({ title }) => title), "conjunction") };
  }

  // The cause and the fix.
  function worded(reading, fails, origin) {
    const [{ says, symptom, family, kind, phases: [phase], steps, routed, releases }, { patterns }] = [reading, table()];
    const advice = symptom?.fix ?? kind?.advice ?? "";
    const remedy = family !== "specific" && search("remedy", says)?.[1];
    const upgrade = upgradeOf(reading, fails, advice, remedy);
    const { suspicion, titles, options } = suspectsOf(reading);
    const openSteps = { ...routed(advice) };
    if (suspicion && [table().steps.avoid, openSteps.default_backends].includes(openSteps.avoid)) openSteps.avoid = logs.sentence("without", options(""));
    const fill = (text) => filled(text ?? "", { ...openSteps, ...(upgrade && { upgrade }) });
    const rest = upgrade && family !== "specific" ? advice.replace(compiled(patterns.later_upgrade, "g"), "") : advice;
    const [fix, way] = [fill(rest) || filled(rest, steps), fill(phase?.advice)];
    const parts = { ...releases, features: titles, options: options(`${fix} ${way}`), upgrade, cause: fill(symptom?.cause), fix, remedy, about: kind && !(symptom && kind.is_vague) && kind.about + (symptom ? "" : kind.limits), phase: phase?.about, phase_fix: !fix.includes(way.slice(1, -1)) && way };
    const sentences = logs.decide("wording", { fails, family, origin, upgrades: upgrade, has_it: fix.includes(upgrade.slice(1)), remedied: remedy, suspicion });
    return sentences.map((own) => own.map((one) => filled(one, parts)).filter(Boolean).join(" "));
  }

  // The frame that shows the kind of layer. Experts use the helpers of dense layers too.
  function layered(frames) {
    const own = frames.filter(({ kind }) => kind.layer);
    const sure = own.find(({ kind, path }) => kind.layer !== "dense" || !search("helper", path));
    return sure?.kind.layer === "moe" ? sure : own[0];
  }

  function layerIn(message) {
    const words = message.toLowerCase().replace(compiled(table().patterns.proper_name, "g"), "");
    return table().kinds.find(({ layer, pattern }) => layer && compiled(pattern).test(words))?.layer;
  }

  function layerOf(entry, frames) {
    const others = entry.frames.filter(({ path }) => search("telling", path) && !search("relay", path));
    return layered(frames)?.kind.layer ?? others.map(({ path, name }) => logs.kindOf(path, name).layer).findLast(Boolean);
  }

  // The step that asks for another kernel, as `choosing.py` words it, or null if the routes cannot tell.
  function chosen(chooser, possible, frames) {
    const { layer, input, option, values } = chooser;
    const starting = possible.filter(({ verdict }) => verdict === "starts");
    const deployments = starting.length ? starting : possible;
    if (deployments.every(({ verdict }) => verdict === "unknown")) return null;
    function kernels(value) {
      const changed = deployments.map((one) => one.with({ given: Object.fromEntries(Object.entries({ ...one.question.given, [input]: value }).filter(([, own]) => own)) }));
      const answers = changed.flatMap((one) => one.answers).filter(({ part }) => part.layer === layer);
      return answers.length && answers.every(({ running }) => running) ? answers.map(({ kernel }) => kernel ?? "").join(" ").toLowerCase() : null;
    }
    const given = deployments[0]?.question.given[input];
    const [now, usual] = [kernels(given), kernels()];
    const shown = Object.keys(values).filter((value) => compiled(values[value]).test(frames.toLowerCase()));
    const [first, second] = Object.keys(values).filter((value) => {
      const names = ![given, ...shown].includes(value) && kernels(value);
      return names && logs.decide("is_other_kernel", { is_heeded: names !== usual || compiled(values[value]).test(names), is_routed: names === now, any_shown: shown.length });
    });
    const unset = given && usual && usual !== now;
    if (!(first || unset) && deployments.length > 1 && deployments.some((one) => chosen(chooser, [one], frames))) return null;
    return logs.decide("choice", { unset, first, second }).replace(compiled(table().patterns.placeholder, "g"), (_, name) => ({ option, first, second })[name]);
  }

  function readingOf(facts, entry, place, frames, unfitting, symptomatic) {
    const { limits, engines, symptoms } = table();
    const says = saysOf(entry);
    const stack = stackOf(entry) || facts.spokenFrames;
    const phases = table().phases.filter(({ pattern }) => compiled(pattern).test(stack));
    const opening = says.slice(0, limits.opening);
    const called = (entry.frames.length ? entry.frames : entry.context).filter(({ path }) => !search("relay", path)).map(({ path, name }) => `${path} ${name}`);
    const innermost = [...called.slice(-limits.frames), ...entry.trace.slice(-limits.frames)].join("\n");
    const trace = [innermost || facts.spokenFrames, says, place?.path ?? ""].join("\n");
    const places = [...frames, place].filter(Boolean);
    const kind = ((place?.kind.is_vague || place?.kind.name === "dense") && layered(places)?.kind) || place?.kind;
    const layer = layerOf(entry, places) ?? layerIn(opening);
    const engine = facts.engine ?? place?.engine;
    const setting = { ...logs.settingOf(facts), engine: engine ?? (search("serving", `${opening} ${innermost}`.toLowerCase()) && "unknown"), code: kind?.name, layer, unfitting, traceback: !entry.lines.length && "cut", ...sizesIn(opening) };
    const pairs = [...Object.entries(setting), ...phases.map(({ name }) => ["phase", name])];
    const scene = { says, opening: opening.replace(compiled(table().patterns.python_path, "g"), ""), trace, stack: `${stack}\n${says}`, log: facts.ends, setting: logs.settingWords(pairs) };
    const [[symptom, given], [, detour]] = [firstFitting(symptoms.filter(({ general }) => symptomatic && !(general && unfitting)), scene), firstFitting(engines[engine]?.detours ?? [], scene)];
    const steps = { ...(engines[engine] ?? table()).steps, ...(setting.arch && { gpu: logs.sentence("gpu", setting.arch) }), ...detour, ...given };
    const openSteps = Object.assign({}, steps, ...(engines[engine]?.variants ?? []).filter(({ tests }) => logs.passing(tests, scene)).map(({ names }) => names));
    const routed = (text) => (engines[engine]?.choosers ?? []).reduce((own, chooser) => {
      const names = logs.findAll("placeholder", text).map(([, name]) => name).filter((name) => compiled(chooser.step).test(own[name] ?? ""));
      const step = names.length && logs.passing(chooser.tests, scene) ? chosen(chooser, logs.knownDeployments(facts, chooser.layer, chooser.since), `${innermost} ${detour.kernel ?? ""} ${detour.seen ?? ""}`) : null;
      return step === null ? own : { ...own, ...Object.fromEntries(names.map((name) => [name, step ? own[name].replace(compiled(chooser.step), step) : name === "avoid" && own[chooser.otherwise]])) };
    }, openSteps);
    const family = symptom && (symptom.general ? "general" : "specific");
    const releases = { engine: steps.engine, version: facts.versions[engine]?.split("+")[0], newest: engines[engine]?.recent.at(-1), source: engines[place?.engine]?.title, gone: place?.goneSince };
    const reading = { says, symptom, family, kind, place, phases, steps, routed, detour, releases, age: setting.age, features: facts.features, stack: scene.stack + trace, layer };
    return { engine, symptom, family, fitted: (...fix) => fitted(reading, ...fix), isRouted: family !== "specific" && !search("of_host", entry.head) && phases.every((phase) => phase.is_routed), seen: given.seen, worded: (fails, origin) => worded(reading, fails, origin) };
  }

  Object.assign(logs, { filled, saysOf, stackOf, layerIn, layerOf, readingOf });
})();
