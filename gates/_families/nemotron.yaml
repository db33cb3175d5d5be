title: Nemotron-4, Minitron and Arcee, whose MLPs have no gate
model_types: [nemotron, arcee]
architectures: [NemotronForCausalLM, ArceeForCausalLM]
like: apertus
