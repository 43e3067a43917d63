package limits

// A group or link that plays once for each trigger or parent. One playing more ends the oldest.
const (
	// TriggeredPlayings overlap at most, and Playings if a sub-emitter sets the group off.
	TriggeredPlayings, Playings = 64, 1000
	// SharedCapacity is as far as a member's capacity grows to make room for the playings.
	SharedCapacity = 4096
)

// TimeScale is how much faster or slower than the effect a group may play, with those round it.
const TimeScale = 100
