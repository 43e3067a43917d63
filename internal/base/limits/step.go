package limits

// The most that the engine does in one step of one emitter. An effect's workload is estimated from
// these, so raising one could refuse a file that once opened.
const (
	// StepBurstCycles is how many burst cycles each get their own count and moment. Beyond them, the
	// cycles of a burst fire as one, with the mean count.
	StepBurstCycles = 1024
	// StepLaps is how many laps of a loop or hold are played. The rest are skipped.
	StepLaps = 64
	// StepRefills is how often births may fill the capacity before the rest are only counted. It is
	// more than once, since those of smooth emission may die within the step and leave room.
	StepRefills = 2
	// StepEvents is how many events are kept.
	StepEvents = 1 << 20
	// An emitter with path events, of which a particle can give any number, keeps only
	// StepPathEventsEach for each particle of its capacity, and StepPathEventsSpare more.
	StepPathEventsEach  = 16
	StepPathEventsSpare = 4096
)
