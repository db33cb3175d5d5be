// An entry's symptom and the kernel that ran, by the rules that `answers/why/reading.py` goes by.
"use strict";

(() => {
  const { logs, catalog } = gatetables;
  const { table, compiled, search } = logs;

  function firstFitting(rules, scene) {
    const rule = rules.find(({ tests }) => logs.passing(tests, scene));
    const matches = rule && logs.passing(rule.tests, scene);
    return [rule, rule ? { it: matches.flatMap((found) => found.slice(1)).find(Boolean), seen: matches.at(-1)?.[0], ...rule.names } : {}];
  }

  // Without the sentences that name an empty value.
  function filled(text, values) {
    const { placeholder, sentence_end: end } = table().patterns;
    const kept = text.trim().split(compiled(end)).filter((one) => one && logs.findAll("placeholder", one).every(([, name]) => values[name]));
    const whole = kept.map((one) => one.replace(compiled(placeholder, "g"), (_, name) => values[name]));
    return whole.map((one) => (search("brand", one) ? one : one[0].toUpperCase() + one.slice(1))).join(" ");
  }

  function readingOf(facts, entry, place, frames) {
    const { limits, kinds, engines, symptoms, steps } = table();
    const source = entry.text === entry.head ? entry.trace.filter((line) => search("source_line", line)).slice(-2) : [];
    const says = [entry.text, ...source].join(" ").slice(0, limits.says);
    const opening = says.slice(0, limits.opening);
    const called = (entry.frames.length ? entry.frames : entry.context).filter(({ path }) => !search("relay", path)).map(({ path, name }) => `${path} ${name}`);
    const trace = [...called.slice(-limits.frames), ...entry.trace.slice(-limits.frames), says, place?.path ?? ""].join("\n");
    const layered = [...frames, place].find((one) => one?.kind.layer)?.kind;
    const kind = layered && place?.kind.is_vague ? layered : place?.kind;
    const layer = (layered ?? kinds.find((one) => one.layer && compiled(one.pattern).test(opening.toLowerCase())))?.layer;
    const engine = facts.engine ?? place?.engine;
    const arch = facts.arches.length === 1 ? catalog().arch.get(facts.arches[0]) : {};
    const setting = { engine, arch: arch.name, family: arch.family, vendor: arch.vendor, method: facts.method, format: facts.formats.join(), ...facts.inputs, code: kind?.name, layer };
    const scene = { says, opening, trace, log: facts.ends, setting: Object.entries(setting).filter(([, value]) => value).map((pair) => pair.join("=")).join(" ") };
    const [[symptom, given], [, detour]] = [firstFitting(symptoms, scene), firstFitting(engines[engine]?.detours ?? [], scene)];
    const values = { ...(engines[engine]?.steps ?? steps), ...(arch.name && { gpu: logs.sentence("gpu", arch.name) }), ...detour, ...given };
    const fill = (text) => text && filled(text, values);
    const sentences = { cause: fill(symptom?.cause), fix: fill(symptom?.fix), about: kind?.about, advice: fill(kind?.advice), gone: place?.goneSince };
    return { engine, symptom, detour, sentences, seen: given.seen, family: symptom && (symptom.general ? "general" : "specific") };
  }

  Object.assign(logs, { filled, readingOf });
})();
