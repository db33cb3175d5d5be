// The deployment that a log tells of, and what the routes say of it, as `questions/logs/facts.py` and `answers/why/asking.py`.
"use strict";

(() => {
  const { logs, catalog } = gatetables;
  const { table, compiled, search, findAll, spaced, compare, versionKey, sentence } = logs;
  const firstGroup = (patterns, text) => patterns.map((one) => compiled(one).exec(text)).find(Boolean)?.findLast(Boolean) ?? null;
  const ownPath = (engine, path) => (table().engines[engine].files && compiled(table().engines[engine].files).exec(path)?.[1]) ?? null;

  function archesIn(log, prose) {
    const stated = search("amd", log) ? [] : findAll("capability", log).map(([, major, minor]) => `sm${major}${minor}`);
    const lines = log.split("\n").filter((line) => !search("requirement", line)).join("\n");
    function archOf(mention) {
      const { phrases, rest, arches } = gatetables.readGpu(mention);
      return !/^[a-wyz]$/.test(rest[0] ?? "") && arches.length === 1 && phrases.some((one) => table().products.includes(one)) && arches[0];
    }
    const named = (mentions) => gatetables.unique(mentions).map((mention) => archOf(mention) || archOf(mention.replace(compiled(table().patterns.afterword), "")));
    const known = (names) => gatetables.unique(names).filter((name) => catalog().arch.has(name)).sort();
    const found = known([...stated, ...findAll("gfx", lines).map(([name]) => name), ...named(findAll("mention", lines).map(([, text]) => text))]);
    const numbers = [...findAll("bare_arch", prose), ...findAll("compiled_for", log)];
    const bare = [...findAll("bare_gpu", prose).map(([name]) => name), ...numbers.map(([, number]) => `sm${number}`)];
    return found.length ? found : known([...named(bare), ...bare]);
  }

  // What a person wrote about the deployment that failed.
  function proseOf(entries) {
    const text = entries.filter(({ level, mark }) => !(level || mark)).flatMap(({ lines }) => lines).join("\n");
    const clauses = text.slice(0, table().limits.ends).toLowerCase().split(compiled(table().patterns.clause_end));
    return clauses.filter((clause) => !search("comparison", clause)).join("\n");
  }

  function vendorOf(arches, log) {
    const signed = Object.keys(table().vendors).filter((vendor) => compiled(table().vendors[vendor]).test(log));
    const vendors = arches.length ? gatetables.unique(arches.map((name) => catalog().arch.get(name).vendor)) : signed;
    return vendors.length === 1 ? vendors[0] : null;
  }

  function engineOf(text, entries) {
    const paths = gatetables.unique(entries.flatMap((entry) => entry.frames.map((frame) => frame.path)));
    const weight = (name) => [...text.matchAll(compiled(table().engines[name].signs, "g"))].length + table().limits.frame_weight * paths.filter((path) => ownPath(name, path)).length;
    return logs.sortedBy(catalog().routed.filter(weight), (name) => [-weight(name)])[0] ?? null;
  }

  function inputsOf(engine, log, prose = "") {
    const { options, readsNvcc, readsParallel, unasked } = table().engines[engine];
    const asked = unasked ? log.replace(compiled(unasked, "g"), "") : log;
    const values = options.map(({ input, pattern, values, default: usual }) => {
      const found = [...asked.matchAll(compiled(pattern, "gim"))].find(({ index }) => !search("advice", asked.slice(Math.max(index - 20, 0), index).toLowerCase()));
      const text = (found?.[1] ?? "").replace(/,+$/, "");
      const value = found && (values ? Object.entries(values).find(([spelling]) => spelling === text.toLowerCase().replaceAll("-", "_"))?.[1] : text);
      return [input, !["None", usual].includes(value) && value];
    });
    const shown = [["cuda", readsNvcc && search("nvcc", log.toLowerCase())?.[1]], ["tensor_parallel_size", readsParallel && search("bare_parallel", prose)?.[1]]];
    return Object.fromEntries(logs.distinct([...values, ...shown].filter(([, value]) => value), ([name]) => name));
  }

  function featuresIn(engine, texts) {
    const uses = table().engines[engine].uses.flatMap((use) => {
      const sign = compiled(use.pattern, "i").exec(texts[use.text]);
      return sign ? [{ ...use, option: (use.option.includes("*") && sign[1]) || use.option }] : [];
    });
    return logs.distinct(uses, ({ name }) => name);
  }

  // The `stated` GPU comes before the log's own, and `fallback` after it.
  function readFacts(log, entries, stated, fallback) {
    const { patterns, engines, methods, formats, ggufTypes, hosts } = table();
    const unadvised = (whole) => whole.replace(compiled(patterns.only_advised, "g"), "");
    const [ends, said] = [log, entries.flatMap(({ lines }) => lines).join("\n")].map(logs.endsOf);
    const [text, prose] = [ends.toLowerCase(), proseOf(entries)];
    const told = proseOf(entries.filter(({ isSetup }) => isSetup));
    const engine = engineOf(text, entries);
    const related = engine ? [engine, ...engines[engine].libraries] : [];
    const versions = related.map((name) => [name, firstGroup(engines[name].versions, text)]);
    const [quantization, driver] = ["quantization", "driver"].map((name) => firstGroup([patterns[name]], text));
    const [model, shown] = ["model", "format"].map((name) => firstGroup([patterns[name]], text) ?? firstGroup([patterns[`bare_${name}`]], prose));
    const { printed, idle } = engines[engine] ?? {};
    const clues = printed ? ends.replace(compiled(printed, "g"), (line) => line.replace(compiled(idle, "g"), "")) : ends;
    const words = spaced(clues.toLowerCase());
    const types = Object.keys(ggufTypes).filter((name) => ggufTypes[name].some((spelling) => words.includes(spelling)));
    const hints = [`${quantization ?? ""} ${model ?? ""}`, shown ?? ""];
    const named = stated?.arch ? [] : archesIn(text, prose);
    const gpu = [stated, !named.length && fallback].find((one) => one?.arch);
    const arches = gpu ? [gpu.arch.name] : named;
    return {
      ends: unadvised(clues),
      text: words,
      engine,
      related,
      versions: Object.fromEntries(versions.filter(([, version]) => version)),
      arches,
      vendor: vendorOf(arches, text),
      processor: gpu ? gpu.processor : hosts.find(([, arch, sign]) => [null, ...arches].includes(arch) && compiled(sign).test(text))?.[0],
      driver: Number(driver) || undefined,
      model,
      attention: table().attentions.find(([pattern]) => compiled(pattern).test(text))?.[1],
      method: Object.entries(methods).find(([start]) => quantization?.startsWith(start))?.[1] ?? quantization ?? undefined,
      formats: types.length ? types : hints.map((hint) => formats.find(([pattern]) => compiled(pattern).test(hint))?.[1]).find(Boolean) ?? [],
      hasEveryFormat: types.length > 0,
      inputs: engine ? inputsOf(engine, ends, prose) : {},
      features: engine ? featuresIn(engine, { log: unadvised(said), prose }) : [],
      spokenFrames: table().spokenFrames.flatMap(([pattern, frame]) => [...told.matchAll(compiled(pattern, "g"))].map((found) => (frame === "$" ? found[1] : frame))).join(" "),
    };
  }

  // What a symptom or a cause can ask of the deployment.
  function settingOf({ engine, versions, arches, vendor, processor, attention, method, formats, inputs, features }) {
    const [version, recent] = [versions[engine], table().engines[engine]?.recent ?? []];
    const arch = arches.length === 1 ? catalog().arch.get(arches[0]) : {};
    const age = recent.length && versionKey(version ?? "").length > 1 && (logs.isBefore(version, recent[0]) ? "old" : logs.isBefore(version, recent.at(-1)) ? "recent" : "newest");
    return { engine, version, age, arch: arch.name, family: arch.family, vendor, host: processor, attention, method, format: formats.join(), ...inputs, ...Object.fromEntries(features.map(({ name }) => [name, "on"])) };
  }

  const settingWords = (pairs) => pairs.filter(([, value]) => value).map((pair) => pair.join("=")).join(" ");

  // The position of the latest release of the version's series, or before it. A build number says nothing about dates.
  function nearestOf(releases, version) {
    const [key, keys] = [versionKey(version ?? ""), releases.map(versionKey)];
    if (key.length < 2) return releases.length - 1;
    const own = [...keys.keys()].filter((position) => !compare(keys[position].slice(0, 2), key.slice(0, 2)));
    const series = own.length ? own : [...keys.keys()];
    return series.findLast((position) => compare(keys[position], key) <= 0) ?? series[0];
  }

  function deploymentsOf(facts, layer, since, driver) {
    if (!facts.engine || facts.arches.length !== 1) return [];
    const releases = catalog().engine.get(facts.engine).releases.filter(({ partial }) => !partial).map(({ name }) => name);
    const release = releases[nearestOf(releases, logs.isBefore(facts.versions[facts.engine], since) ? since : facts.versions[facts.engine])] ?? catalog().engine.get(facts.engine).newest;
    const { tensor_parallel_size: size, ...given } = facts.inputs;
    const question = { engine: facts.engine, release, arch: facts.arches[0], processor: facts.processor, given, driver };
    const parts = facts.model?.replaceAll("--", "/").split("/") ?? [];
    const owner = firstGroup([table().patterns.owner], facts.model ?? "");
    const isNamed = ([itsOwner, name]) => parts.includes(name) && [null, itsOwner].includes(owner);
    const model = catalog().models.find(({ id, hub }) => table().quantized[id] && isNamed(hub.toLowerCase().split("/")) && [undefined, table().quantized[id]].includes(facts.method));
    const tp = Number(size) || 1;
    if (model) return catalog().parallel.includes(tp) ? [gatetables.deploy({ ...question, model, tp })] : [];
    const cache = Object.entries(table().caches).find(([start]) => (given.kv_cache_dtype ?? "auto").startsWith(start))?.[1];
    const [formats, method] = layer === "kv" ? [[cache]] : [facts.formats, facts.method];
    if (!formats.length || (layer === "kv" && facts.attention)) return [];
    const layers = logs.decide("layers", { failed: layer, has_experts: search("experts", facts.model ?? "") });
    const unsplit = Object.fromEntries(Object.entries(given).filter(([name]) => !table().parallelSizes.includes(name)));
    const fits = (part) => !part.rare && layers.includes(part.layer) && formats.includes(part.format) && [undefined, part.method].includes(method);
    return gatetables.casesOf(question).filter(fits).map((part) => gatetables.deploy({ ...question, given: unsplit, part }));
  }

  // The site's diagrams know only the listed values of an input, and a log may give any.
  function knownDeployments(facts, layer, since = "", driver = undefined) {
    try {
      return deploymentsOf(facts, layer, since, driver);
    } catch (error) {
      if (error instanceof RangeError) return [];
      throw error;
    }
  }

  function waysOut(deployment, version, fix) {
    const { engine, release, model } = deployment.question;
    const key = versionKey(version ?? "");
    const isOlder = key.length > 1 && compare(key.slice(0, 2), versionKey(release).slice(0, 2)) < 0;
    const ways = logs.decide("ways_out", { fails: deployment.fails, is_older: isOlder, has_model: model, starts: deployment.verdict === "starts", upgrades: search("upgrade", fix) });
    if (["starts", "runs"].includes(ways)) return [sentence(ways, `${table().engines[engine].title} ${release}`)];
    return ways ? gatetables.fixes(deployment).filter(({ kind }) => ways === "all" || kind === "release").map(({ text }) => text) : [];
  }

  function withWaysOut(finding, deployments, facts) {
    if (!finding.selects || !deployments.length || finding.engine !== facts.engine) return finding;
    const failing = deployments.flatMap(({ answers }) => answers).filter(({ mode }) => gatetables.FAILING.includes(mode)).map(({ part }) => part.layer);
    if (failing.length && finding.layer && !failing.includes(finding.layer)) return finding;
    const each = deployments.map((deployment) => waysOut(deployment, facts.versions[facts.engine], finding.fix));
    const fix = [...each[0].filter((text) => each.every((own) => own.includes(text))), finding.fix];
    if (!deployments.every(({ fails }) => fails)) return { ...finding, fix: fix.join(" ") };
    const newest = deployments.map((deployment) => deployment.acrossReleases.at(-1));
    if (versionKey(newest[0].question.release).length && !each.flat().length && newest.every((one) => one.fails && !gatetables.fixes(one).length)) fix.push(sentence("no_way", `${table().engines[facts.engine].title} ${newest[0].question.release}`));
    const reasons = gatetables.unique(deployments.map(({ answers, verdict }) => answers.find(({ mode }) => mode === verdict).reason));
    const expected = finding.written || reasons.length > 1 ? "" : ` ${sentence("expected", reasons[0])}`;
    return { ...finding, cause: finding.cause + expected, fix: fix.join(" ") };
  }

  const knownIssues = (deployments, facts) => deployments.filter(({ question }) => question.model || facts.hasEveryFormat).flatMap(({ answers }) => answers).flatMap(({ issues, question, route }) =>
    issues.map(({ summary, fix, url }) => ({ engine: question.engine, severity: "warning", wording: table().words.issue, cause: summary, fix, url, gate: route.gate, reasons: [] })));

  Object.assign(logs, { ownPath, inputsOf, readFacts, settingOf, settingWords, nearestOf, knownDeployments, withWaysOut, knownIssues });
})();
