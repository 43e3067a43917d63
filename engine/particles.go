package engine

// particles reads and writes single particles of a store, by the clock and the placement of their
// instance. Each worker has its own, since each has its own origin.
type particles struct {
	state *instance
	store *store
	// origin is what positions are measured from while a run of far particles moves, and else zero.
	origin Vec3
}
