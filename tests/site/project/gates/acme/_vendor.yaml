path: docs/quantization.md
release: 1.1.0
summary: The table stops at Hopper.
claims:
  - {label: FP8, formats: [fp8-tensor], supported: [sm90], unsupported: [sm89]}
