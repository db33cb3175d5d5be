title: Acme
summary: A made-up engine.
repository: https://example.org/acme/acme
encoding:
  nvidia: 10 * major + minor
  amd: 100 * major + minor
inputs:
  cuda: {type: version, label: CUDA, values: [12.0, 12.4, 12.8], default: 12.8}
assumes: [Aligned shapes.]
releases:
  - {name: 1.0.0, commit: 0123abc, date: 2026-10-05}
  - {name: 1.1.0, commit: 4567def, date: 2026-11-05}
