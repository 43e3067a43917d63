package backstage

// Gather and AddGathered are the two halves of Add on a *render.Builder, with an *engine.Simulation and
// a *render.Style. Small simulations that are gathered, then added together, share cores as a large one does,
// and are ordered as one.
var (
	Gather      func(builder any, emitter int, simulation, style any, fraction float64)
	AddGathered func(builder any, emitter int, style any)
)
