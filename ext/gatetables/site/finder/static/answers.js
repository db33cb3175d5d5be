// One engine's answers to a question, as `answers/deployment.py` and `routes.py` give them.
// A question has `engine`, `release` and `arch` by name; `model` or `part`; and `scheme`, `given`, `tp` and `driver` if set.
"use strict";

(() => {
  const { data, catalog, each, grouped, releaseOf, nameOf, Walk } = gatetables;
  const RUNNING = ["native", "weight-only", "converted", "dequantized"];

  function partsOf({ model, scheme, engine, tp, given }) {
    const { parts, having } = data(scheme ? `schemes/${model.base ?? model.id}` : `models/${model.id}`);
    const isOn = (option) => String(given?.[option]) === "true";
    function splitOver(size) {
      const [all, withoutTowers] = having[scheme ?? ""][engine][catalog().parallel.indexOf(size)];
      return ((isOn("language_model_only") && withoutTowers) || all).map((number) => parts[number]);
    }
    if (!isOn("enable_expert_parallel")) return splitOver(tp ?? 1);
    return ["dense", "moe", "kv"].flatMap((layer) => splitOver(layer === "moe" ? 1 : tp ?? 1).filter((part) => part.layer === layer));
  }

  // A diagram takes its commonest branch for any value that it does not list, so the value must be one that it was made for.
  function requireKnown({ id, options }, given) {
    for (const [name, value] of Object.entries(given)) {
      if (options[name] && (!options[name].values || Object.hasOwn(options[name].values, value))) continue;
      if (data(`inputs/${id}`).domains[name]?.includes(String(value)) === false) throw new RangeError(`the site has no answer for ${name} = ${value}`);
    }
  }

  function walkFor(question, part) {
    const given = { ...question.given };
    if (question.tp > 1) given.tensor_parallel_size = question.tp;
    if (question.driver) given.driver = question.driver;
    for (const [flag, option] of Object.entries(catalog().engine.get(question.engine).stated)) if (option in given) given[flag] ??= true;
    return new Walk(releaseOf(question), { ...part.inputs, ...given, "<device>": question.arch, format: part.format, method: part.method ?? "" });
  }

  class Answer {
    constructor(question, part) {
      Object.assign(this, { question, part, mode: "unknown", issueNumbers: [], release: releaseOf(question) });
      this.route = !part.unmodelled?.length && this.release.routeFor(catalog().arch.get(question.arch).vendor, part);
      if (!this.route) return;
      this.walk = walkFor(question, part);
      this.record = this.release.entry(this.route.record);
      const decision = (this.decision = this.walk.decide(this.record));
      const driver = decision.clauses.findLast((clause) => clause.driver !== undefined)?.driver ?? decision.selected?.driver ?? this.route.driver;
      const [need, usual] = [driver, this.route.driver].map((key) => RUNNING.includes(decision.value) && this.walk.read(this.release.entry(key).need));
      this.need = need;
      this.specialDriver = need && need.series !== usual?.series && need;
      this.lacksDriver = Boolean(question.driver && need && !(need.series && question.driver >= need.series));
      this.mode = this.lacksDriver ? "crashes" : decision.value;
      this.kernel = decision.kernel;
      this.kernelId = decision.kernel && (decision.selected?.id ?? decision.kernel);
      this.runs = this.running ? Walk.detail(decision, "runs") : undefined;
      this.consulted = [...this.walk.decisions.keys()];
      this.inputsRead = [...this.walk.inputsRead];
      this.issueNumbers = (this.route.issues ?? []).flatMap((test, number) => (this.walk.read(test) === true ? [number] : []));
    }

    get hasIssue() {
      return this.issueNumbers.length > 0;
    }

    get issues() {
      return this.issueNumbers.map((number) => this.route.words.issues[number]);
    }

    get running() {
      return RUNNING.includes(this.mode);
    }

    get evidence() {
      return (this.level ??= gatetables.evidenceOf(this));
    }

    get causes() {
      return this.route ? this.walk.causes(this.record) : [];
    }

    get passedOver() {
      return this.route ? this.walk.passedOver(this.record) : [];
    }

    get reason() {
      const { title } = catalog().engine.get(this.question.engine);
      if (this.part.unmodelled?.length) return `Not modelled: ${this.part.unmodelled.join("; ")}.`;
      if (!this.route) return `The catalog has no ${title} route for this checkpoint on this GPU.`;
      if (this.lacksDriver) return this.need.reason;
      const note = Walk.detail(this.decision, "note");
      const passed = note && this.mode === "refused" ? this.passedOver : [];
      if (note) return passed.length === 1 ? `${note} ${passed[0].kernel}: ${passed[0].reason}` : note;
      if (this.mode === "unknown") {
        const { clause, condition } = this.causes.at(-1);
        return clause.note ?? `Not known: ${condition}.`;
      }
      const native = this.mode === "native" ? [] : this.passedOver.filter((candidate) => candidate.native);
      const usual = native.length > 1 && this.nearestNativeKernel();
      const missed = native.find(({ kernel }) => kernel === usual) ?? native.at(-1);
      if (missed) return `A fallback, since ${missed.kernel} does not take this layer. ${missed.reason}`;
      return `The first kernel in ${title}'s order that takes this layer.`;
    }

    // The one that the ideal model gets on this GPU, or else on the next that runs it natively.
    nearestNativeKernel() {
      const { engine, release } = this.question;
      const own = catalog().arch.get(this.question.arch);
      const later = catalog().arches.slice(catalog().arches.indexOf(own)).filter(({ vendor }) => vendor === own.vendor);
      const decide = ({ name: arch }) => walkFor({ engine, release, arch }, { ...this.part, inputs: {} }).decide(this.record);
      const found = later.find((arch) => decide(arch).value === "native");
      return found && decide(found).kernel;
    }

    get switch() {
      return this.route ? Walk.detail(this.decision, "switch") ?? (this.kernel && this.route.words.switch) : undefined;
    }
  }

  // The engine, and not the checkpoint, has the last word on the format of the KV cache.
  function withCacheFormat(question, part) {
    const engine = catalog().engine.get(question.engine);
    if (part.layer !== "kv" || !engine.choosesCache || part.unmodelled.length) return [part, []];
    const cache = releaseOf(question).cacheFor(catalog().arch.get(question.arch).vendor);
    if (!cache) return [{ ...part, format: "unknown" }, []];
    const walk = walkFor(question, part);
    return [{ ...part, ownFormat: part.format, format: walk.decide(cache).value, cache }, walk.inputsRead];
  }

  function deploy(question) {
    requireKnown(catalog().engine.get(question.engine), question.given ?? {});
    const answers = !question.model ? [new Answer(question, question.part)] : each(partsOf(question), (own) => {
      const [part, read] = withCacheFormat(question, own);
      const answer = new Answer(question, part);
      answer.inputsRead = [...(answer.inputsRead ?? []), ...read];
      return answer;
    });
    const verdict = ["refused", "crashes", "unknown"].find((mode) => answers.some((answer) => answer.mode === mode)) ?? "starts";
    return {
      question,
      answers,
      verdict,
      fails: verdict === "refused" || verdict === "crashes",
      native: answers.every((answer) => answer.mode === "native"),
      groups: () => grouped(answers, (a) => [nameOf(a.part), a.mode, a.kernel, a.runs, a.running || a.reason]),
      with: (change) => deploy({ ...question, ...change }),
    };
  }

  Object.assign(gatetables, {
    RUNNING,
    deploy,
    walkFor,
    // Pairs of an input and its text, with each value as the diagrams spell it.
    optionsFrom: (engine, pairs) => Object.fromEntries(pairs.filter(([, text]) => text !== "").map(([name, text]) => {
      const loose = (spelling) => spelling.toLowerCase().replaceAll("-", "_");
      const values = Object.keys(engine.options[name]?.values ?? {});
      const spellings = { true: "true", false: "false", ...(values.includes("true") && { 1: "true", 0: "false" }), ...engine.aliases[name], ...Object.fromEntries(values.map((v) => [v, v])) };
      return [name, Object.entries(spellings).find(([spelling]) => loose(spelling) === loose(text))?.[1] ?? text];
    })),
    // The official build on an arch: its name, and the inputs that it sets.
    buildOf(question) {
      const walk = walkFor(question, {});
      const set = Object.entries(data(`inputs/${question.engine}`).declared).filter(([, { by }]) => by === "build").map(([name, { label }]) => [label, walk.setting(name)]);
      return { name: walk.setting("<build>"), built: walk.setting("built"), inputs: Object.fromEntries(set) };
    },
    // The kinds of layer that a release has routes for, by layer and then by format.
    casesOf(question) {
      const rank = ({ layer, format }) => Object.keys(catalog().words.layers).indexOf(layer) * 1e4 + catalog().formats.indexOf(catalog().format.get(format));
      const release = releaseOf(question);
      return (release.cases ??= [...release.routes.values()]
        .map((routes) => ({ ...routes[0].case, rare: routes.every((route) => route.rare) }))
        .sort((a, b) => rank(a) - rank(b) || nameOf(a).localeCompare(nameOf(b))));
    },
    // The same question in each complete release, oldest first.
    acrossReleases: (deployment) => catalog().engine.get(deployment.question.engine).releases
      .filter(({ name, partial }) => !partial || name === deployment.question.release)
      .map(({ name }) => (name === deployment.question.release ? deployment : deployment.with({ release: name }))),
  });
})();
