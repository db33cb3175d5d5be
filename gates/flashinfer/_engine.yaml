title: FlashInfer
summary: >-
  A kernel library that vLLM and SGLang call. It lists the exact capabilities that each backend takes, where the engines
  test for a family.
repository: https://github.com/flashinfer-ai/flashinfer
package: {name: flashinfer-python, kind: wheel}
encoding:
  nvidia: 10 * major + minor
releases:
  - name: 0.7.0.post1
    commit: 946200de1ae94fc93fdd0926f0a13afd1fa7f0f1
    builds:
      - name: wheel, compiled on first use
        arches: [sm75, sm80, sm86, sm87, sm89, sm90, sm100, sm103, sm107, sm110, sm120, sm121]
  - {name: 0.7.2, commit: d84335d8c54e0c8f9f7e22faa15c7e34a58abf94}
  - {name: 0.7.2.post1, commit: beabf5004585b03da60e927bbb803acbaa62fe36}
  - {name: 0.7.3, commit: 775207deb34055667df89ed618fb4b06fc84de74}
  - {name: 0.7.6.post1, commit: f0f9df2bc4f0f8115cc128a6ea15891b2cd152bd}
  - {name: 0.7.7, commit: 7ac8e6a88583dbb9ca027ba25e1787a8305cfd08}
