// One release of an engine, from the timelines that `engines.py` wrote. Each file loads when it is first needed.
"use strict";

(() => {
  const { data, catalog } = gatetables;
  const nameOf = ({ layer, format, method }) => `${layer} ${format} ${method ?? "-"}`;
  const positionIn = (timeline, release) => timeline.findLastIndex(([since]) => since <= release);
  const valueIn = (timeline, release) => timeline[positionIn(timeline, release)]?.[1];

  const fileOf = (kind, engine, number) => `${kind}/${engine}/${Math.floor(number / catalog().inAFile[kind])}`;
  const textOf = (kind, engine, number) => data(fileOf(kind, engine, number))[number % catalog().inAFile[kind]];

  // A record, a route or a driver's need, in the releases over which it stays the same.
  class Entry {
    constructor(engine, key, position, fields) {
      Object.assign(this, fields, { engine, key: Number(key), position });
      this.clauses &&= this.clauses.map((clause, index) => new Clause(this, index, clause));
    }

    get words() {
      return textOf("words", this.engine, this.key)[this.position];
    }
  }

  class Clause {
    constructor(record, index, { when, then, to, goesOn, outcome, kernel, runs, selected, driver, native, ofAllRoutes, note }) {
      Object.assign(this, { record, index, when, then, to, goesOn, outcome, kernel, runs, selected, driver, native, ofAllRoutes, noteNumber: note });
    }

    get words() {
      return this.record.words.clauses[this.index];
    }

    get note() {
      return this.noteNumber === undefined ? undefined : textOf("notes", this.record.engine, this.noteNumber);
    }

    get switch() {
      return this.words.switch;
    }

    // Those of `when`, with their words.
    get conditions() {
      return this.when.map((condition, index) => ({ ...condition, ...this.words.when[index] }));
    }
  }

  // Those that are written out. A number stands for an earlier one.
  const clausesIn = (timeline) => timeline.flatMap(([, { clauses = [] }]) => clauses.filter((clause) => typeof clause === "object"));

  // So it is with the conditions of a file.
  function withConditions(timelines) {
    const written = [];
    for (const clause of Object.values(timelines).flatMap(clausesIn)) {
      clause.when &&= clause.when.map((condition) => written[typeof condition === "number" ? condition : written.push(condition) - 1]);
    }
    return timelines;
  }

  class Engine {
    entries = new Map();
    files = new Set();

    constructor(id) {
      Object.assign(this, { id, index: data(`engines/${id}`) });
      this.timelines = { ...withConditions(this.index.common) };
      this.fileOf = new Map(this.index.files.flatMap((topics, number) => topics.map((topic) => [topic, number])));
    }

    load(file) {
      if (this.files.has(file) || this.files.has("all")) return;
      Object.assign(this.timelines, withConditions(data(`routes/${this.id}/${file}`)));
      this.files.add(file);
    }

    entry(key, release) {
      const timeline = this.timelines[key];
      const position = positionIn(timeline, release);
      return remembered(this.entries, `${key} ${position}`, () => {
        const written = clausesIn(timeline);
        const [, fields] = timeline[position];
        return new Entry(this.id, key, position, { ...fields, clauses: fields.clauses?.map((clause) => (typeof clause === "number" ? written[clause] : clause)) });
      });
    }
  }

  class Release {
    entries = [];

    // A release that the catalog lacks has the number -1, and so no route.
    constructor(engine, number) {
      const now = (timelines) => Object.entries(timelines).map(([key, timeline]) => [key, valueIn(timeline, number)]);
      const outlines = now(engine.index.outlines).filter(([, outline]) => outline).map(([key, outline]) => ({ key, ...outline }));
      const cases = ({ layer, formats = [], methods }) => formats.flatMap((format) => (methods.length ? methods : [undefined]).map((method) => ({ layer, format, method })));
      Object.assign(this, { engine, number, defaults: Object.fromEntries(now(engine.index.defaults)), cache: outlines.find(({ layer }) => !layer) });
      this.routes = Map.groupBy(outlines.flatMap((outline) => cases(outline).map((one) => ({ ...outline, case: one }))), (route) => nameOf(route.case));
    }

    entry(key) {
      return (this.entries[key] ??= this.engine.entry(key, this.number));
    }

    routeFor(vendor, part) {
      const outline = this.routes.get(nameOf(part))?.find(({ vendors }) => vendors.includes(vendor));
      return outline && this.root(outline, part.layer === "kv" ? `${vendor} kv` : `${vendor} ${part.layer} ${part.format}`);
    }

    // The record that picks the format of the KV cache.
    cacheFor(vendor) {
      return this.cache?.vendors.includes(vendor) && this.root(this.cache, `${vendor} kv`);
    }

    root({ key }, topic) {
      this.engine.load(this.engine.fileOf.get(topic));
      return this.entry(key);
    }
  }

  function remembered(known, key, make) {
    if (!known.has(key)) known.set(key, make());
    return known.get(key);
  }

  const [engines, releases] = [new Map(), new Map()];
  const engineOf = (id) => remembered(engines, id, () => new Engine(id));

  Object.assign(gatetables, {
    nameOf,
    releaseOf: ({ engine, release }) => remembered(releases, `${engine} ${release}`, () =>
      new Release(engineOf(engine), catalog().engine.get(engine).releases.findIndex(({ name }) => name === release))),
    // One file in place of dozens, for a page that asks about every format.
    loadAllRoutes: (engine) => engineOf(engine).load("all"),
  });
})();
