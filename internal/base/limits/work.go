package limits

// Work is counted in steps of one plain particle, and never timed, so that every machine refuses
// the same. A thousand million take a few seconds on one core.
const (
	// PlayWork is the most that a second of play may take, and the most that a prewarm may.
	PlayWork = 4_000_000_000
	// SeekWork is the most that one Seek, dump or render simulates, beside the prewarm.
	SeekWork = 10_000_000_000
	// LookWork is the most that goes on looking ahead: to frame a picture, to survey the timeline,
	// or to let a benchmark settle.
	LookWork = 2_000_000_000
	// DrawWork is the most that one picture may take, counted in samples covered.
	DrawWork = 20_000_000_000
	// EventsPerAdvance is the most events that a game is told of at once, beside the finish.
	EventsPerAdvance = 250_000
	// LatestTime is the latest moment that a command may ask for, and the longest single step, in seconds.
	LatestTime = 1_000_000
)
